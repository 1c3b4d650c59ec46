heading: 数据溯源
made: 由 vehid {version} 生成，使用 {engine} 引擎。
tracked: MLflow 运行编号 {run}。
untracked: 本次任务未记录到 MLflow。
