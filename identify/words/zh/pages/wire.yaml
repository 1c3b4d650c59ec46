heading: 线控驱动
meaning: 参照 T/CSAE 284.1。结论依据各次试验的平均值；变异系数为标准差与平均值之比。
statement: '{verdict}：参与评判的 {count} 项中有 {passed} 项通过。'
incomplete: 不完整
case: 工况
metric: 指标
runs: 次数
mean: 平均值
deviation: 标准差
ratio: 变异系数
limit: 限值
reason: '{case}：{reason}。'
unread: “{run}”不含任何工况：{reason}。
lacking: 以下工况不足 {count} 次：{cases}。
more: 另有 {count} 个
response_time: 响应时间
execution_time: 执行时间
overshoot: 超调量
steady_error: 稳态误差
amplitude_error: 幅值误差
phase_delay: 相位延迟
shift_time: 换挡时间
capable_speed: 可达车速
capable_acceleration: 可达加速度
