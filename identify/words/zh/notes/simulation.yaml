source: 仿真：{model} 模型，参数来自 {file}
typical_powertrain: 动力系统为典型的 {preset}：标定未得到的参数取先验值。
became_full: "{model} 模型不能加装动力系统，因此改用具有相同质量和尺寸的 full 模型。其轮胎和悬架为典型值，转向特性与拟合结果不同。"
beyond_linear: linear 模型没有附着极限，而本次行驶超过了 0.5 g。
no_front_steer: 仅用前轮转向无法完成该试验。{refusal}
spins: 车辆发生激转。
rolls_over: 车辆侧翻，记录到此结束。
runs_left_out: "{model} 模型没有{part}，因此未使用这些试验：{runs}。"
model_lacks: "{model} 模型没有{part}"
not_simulated: 未对其仿真
suspension: 悬架
powertrain: 动力系统
road: 可供行驶的路面（缺少路面高度或 'bump'）
chassis: 转向、悬架或台架部件
rig_parts: 台架部件或装载
