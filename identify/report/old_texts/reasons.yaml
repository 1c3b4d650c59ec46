# Why a log does not yield a metric. A channel keeps the name that it has in the log.
there is no {channel} channel: 缺少 {channel} 通道
"{channel} is missing for {time} s while it changes": "{channel} 在变化过程中缺失 {time} s"
the log gives no finite value for it: 记录得不出有限的数值
the log has fewer than {count} samples: 记录的采样点少于 {count} 个
the log ends {time} s too early: 记录提前 {time} s 结束
"{channel} is missing for {share} of the log": "{channel} 在记录中缺失 {share}"
"{channel} never reaches {share}": "{channel} 始终未达到 {share}"
"{channel} has not settled when the step ends": 阶跃结束时 {channel} 尚未稳定
"{channel} does not respond to the step": "{channel} 对阶跃没有响应"
"{channel} does not overshoot, so it has no peak": "{channel} 没有超调，因此没有峰值"
the car hardly moves: 车辆几乎没有移动
the car does not coast for {time} s: 车辆滑行不足 {time} s
the car does not cover {distance} m: 车辆行驶不足 {distance} m
the car does not reach {speed} km/h: 车速未达到 {speed} km/h
the car does not slow to {speed} km/h: 车速未降至 {speed} km/h
the log does not begin below {speed} km/h: 记录开始时车速不低于 {speed} km/h
the speed jumps: 车速有跳变
the log holds fewer than two stops: 记录中的制动不足两次
the log is shorter than the stretch of {distance} m: 记录短于 {distance} m 的测量路段
the car is still gaining speed over its fastest stretch: 车辆在最快路段上仍在加速
the car covers less than {distance} m: 车辆行驶不足 {distance} m
the speed is never steady: 车速始终不稳定
the log covers {own} km, and test.cycle {its} km: 记录的里程为 {own} km，而 test.cycle 为 {its} km
the car does not keep climbing for {time} s: 车辆未能持续爬坡 {time} s
the body does not ring freely and clearly for {time} s after a bump: 通过凸块后，车身没有持续 {time} s 的清晰自由振动
the body does not move: 车身没有运动
the uneven road lasts under {time} s: 不平路面持续不足 {time} s
the range is never engaged: 该挡位始终未挂入
the answer does not reach {share} in time: 响应未能及时达到 {share}
"{channel} makes no step from one level to another": "{channel} 没有从一个水平到另一个水平的阶跃"
the request is not held for {time} s: 请求保持不足 {time} s
the car does not follow the request: 车辆没有跟随请求
the request has fewer than {count} periods of a sine: 请求的正弦不足 {count} 个周期
"{channel} is no sine": "{channel} 不是正弦"
the answer never begins: 响应始终未开始
"{channel} does not change": "{channel} 没有变化"
it needs ax_request and ax, or torque_request and drive_torque: 需要 ax_request 和 ax，或 torque_request 和 drive_torque
the gain has not fallen by 3 dB at {frequency} Hz: 到 {frequency} Hz 时增益仍未下降 3 dB
the log must last from {least} to {most} s: 记录时长须为 {least}～{most} s
the steering does not move: 转向盘没有转动
the steering has no content above {frequency} Hz: 转向输入没有 {frequency} Hz 以上的成分
the steering has no content below {frequency} Hz: 转向输入没有 {frequency} Hz 以下的成分
the steering has no content at {frequency} Hz: 转向输入没有 {frequency} Hz 的成分
"{channel} does not follow the steering linearly": "{channel} 与转向输入不呈线性关系"
the gain has no peak up to {frequency} Hz: "{frequency} Hz 以内增益没有峰值"
"{channel} does not move": "{channel} 没有变化"
the wheel is not released: 没有松开转向盘
the car does not return: 车辆没有回正
the steering holds no turn: 转向盘没有保持转弯
the log does not hold a turn and the time after its release: 记录不含转弯及松开转向盘之后的过程
the yaw rate has not settled when the log ends: 记录结束时横摆角速度尚未稳定
the log is too short to hold a steady turn: 记录太短，不含稳态回转
there is no steady turn above {ay} m/s²: 没有高于 {ay} m/s² 的稳态回转
there is no steady turn below {ay} m/s²: 没有低于 {ay} m/s² 的稳态回转
the log holds only one steady turn: 记录只含一个稳态回转点
the car does not pass from understeer to oversteer: 车辆没有从不足转向变为过多转向
the sideslip does not change sign as the speed rises: 质心侧偏角没有随车速升高而变号
the log ends before the course does: 记录在驶出桩区之前结束
test.speed fixes the speed; leave it out to search: 车速已由 test.speed 给定；省略该项即可搜索
the run hits a cone: 本次试验碰桩
x and y do not count from the first cones, along the course: x 和 y 不是从第一组桩起、沿通道方向计量的
the car does not brake: 车辆没有制动
the log holds no steady turn followed by braking: 记录不含稳态回转及随后的制动
the log holds no steady turn before the braking: 记录在制动之前没有稳态回转
the car is not turning when it brakes: 制动时车辆没有在转弯
the steering makes no step: 转向输入没有阶跃
the steering is not held for {time} s: 转向盘保持不足 {time} s
the log begins after the step: 记录在阶跃之后才开始
the driver was not controlling {Quantity}: 驾驶员没有控制{Quantity}
the driver was not following a path: 驾驶员没有跟踪路径
the log holds no gust: 记录不含阵风
"{channel} does not pass zero on each branch": "{channel} 没有在每个分支上过零"
the steering makes no whole cycle: 转向输入不足一个完整周期
the steering's cycles differ too much to be one weave: 各转向周期差别太大，不属于同一次正弦转向
"{channel} does not follow the weave": "{channel} 没有跟随正弦转向"
"{channel} does not reach {level} in the fitted range": "{channel} 在拟合范围内未达到 {level}"
"{channel} passes its centre too fast for a fit": "{channel} 过中心太快，无法拟合"
the steering does not go to both sides: 转向盘没有转向两侧
the yaw rate does not reverse: 横摆角速度没有反向
the log has too few samples after the steering ends: 转向结束后的采样点太少
"{channel} does not swing to both sides": "{channel} 没有向两侧摆动"
"the car's {name} is not known: give {key}= or params=": 车辆的 {name} 未知：请给出 {key}= 或 params=
