heading: 数据溯源
made: vehid {version}，{engine} 引擎。MLflow 运行编号 {run}。
