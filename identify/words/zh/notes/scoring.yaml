no_sample: 没有可用的采样点
dead: 读数始终不变或只有噪声，传感器失效或卡死
only_noise: 车辆转弯时读数只有噪声，传感器失效
stuck: 读数卡死 {seconds:.1f} s
few_rows: 只有 {count} 行可评分，至少需要 {needed} 行
too_short: 只有 {seconds:.1f} s 可评分，至少需要 {needed:g} s
partly: 试验中只有 {percent}% 可评分，至少需要 {needed:.0%}
gaps: 数据缺口遮住了 {share:.0%} 的响应
no_response: 其中没有可评分的响应
not_predicted: 模型不预测该信号
zero_slip: 试验将其对应的滑移保持为零
too_slow: 车速过低，该信号没有定义
within_noise: 试验未激励该信号，其误差在传感器噪声以内
beyond_noise: 试验未激励该信号，但其误差超出传感器噪声
unjudged_signals: 有 {count} 个信号无法评定。
unjudged_runs: 有 {count} 个试验无法评定。
at_rest: 另有 {count} 个信号未被激励，误差在噪声以内，不计入。
not_excited: 请留出一个能激励车辆的试验。
extrapolation: 外推：{quantity}达到 {reached}，而标定试验的范围止于 {limit}。
speed: 车速
ay: 侧向加速度
ax: 纵向加速度
frequency: 转向频率
