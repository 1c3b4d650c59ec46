heading: 数值验证
meaning: 检查方程是否被正确求解，不使用任何实测响应。
halving: 将 {step} ms 的步长减半
change: 均方根变化（限值 {limit}）
gains: 稳态增益与线性理论的对比（每度{steering}）
speed: 车速
simulated: 仿真
theory: 理论
scale: 基准
scale_meaning: 偏差为仿真与理论之差除以基准。质心侧偏角是两项之差，二者在某一车速下相互抵消，故取其中较大者为基准。侧倾角的基准不小于 1 deg/g。
deviation: 偏差（限值 {limit}）
no_gains: 未对比：该模型不含转向，或该车在 50 km/h 时已接近临界车速。
