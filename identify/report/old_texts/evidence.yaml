# Why a signal or a run is not judged on its accuracy.
it has no usable sample: 没有可用的采样点
the reading never changes or is only noise, so the sensor is dead or stuck: 读数始终不变或只有噪声，传感器失效或卡死
the reading is only noise while the car turns, so the sensor is dead: 车辆转弯时读数只有噪声，传感器失效
only {count} rows can be scored, and {least} are needed: 只有 {count} 行可评分，至少需要 {least} 行
only {time} s can be scored, and {least} s are needed: 只有 {time} s 可评分，至少需要 {least} s
only {share} of the run can be scored, and {least} is needed: 试验中只有 {share} 可评分，至少需要 {least}
its gaps hide {share} of the response: 数据缺口遮住了 {share} 的响应
the reading never changes in one of the repeats: 某次重复试验中读数始终不变
one of the repeats covers only part of the others: 某次重复试验只覆盖其余试验的一部分
one of the repeats lacks it: 某次重复试验缺少该信号
its column states no unit: 其数据列未注明单位
it holds no response that can be scored: 其中没有可评分的响应
it was not simulated: 未对其仿真
the {model} model has no {Lacking}: "{model} 模型没有{Lacking}"
the model does not predict it: 模型不预测该信号
the test holds its slip at zero: 试验将其对应的滑移保持为零
the car is too slow for it to be defined: 车速过低，该信号没有定义
the run does not excite it, and its error is within the sensor's noise: 试验未激励该信号，其误差在传感器噪声以内
the run does not excite it, yet its error exceeds the sensor's noise: 试验未激励该信号，但其误差超出传感器噪声
"Signals that could not be judged: {count}.": 有 {count} 个信号无法评定。
"Runs that could not be judged: {count}.": 有 {count} 个试验无法评定。
"Signals at rest, within noise and not counted: {count}.": 另有 {count} 个信号未被激励，误差在噪声以内，不计入。
Hold out a run that excites the car.: 请留出一个能激励车辆的试验。
the reading is stuck for {time} s: 读数卡死 {time} s
