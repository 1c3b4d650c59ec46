# The standard tests: their titles, metrics and charts.
Step steer: 转向盘角阶跃输入
Pulse steer: 转向盘角脉冲输入
Steering sweep: 转向正弦扫频
Steady circle: 稳态回转
On-centre weave: 中心区转向
Slalom: 蛇行
Double lane change: 双移线
Returnability: 转向回正
Steering effort: 转向轻便性
Sine with dwell: 正弦停滞
Fishhook: 鱼钩
Braking in a turn: 弯道制动
Crosswind: 侧风
Step in the drive request: 驱动请求阶跃
Sine in the drive request: 驱动请求正弦
Acceleration: 加速
Top speed: 最高车速
Gradeability: 爬坡能力
Coast-down: 滑行
Braking: 制动
Braking on split friction: 对开路面制动
Brake fade: 制动热衰退
Consumption at constant speed: 等速能耗
Consumption over a drive cycle: 循环工况能耗
Ride: 平顺性
Custom drive: 自定义工况
NHTSA's fixed-timing fishhook: NHTSA 定时鱼钩试验
UN Regulation 13-H, type 0: UN R13-H 0 型试验
UN Regulation 13-H, type I: UN R13-H I 型试验
UN Regulation 101: UN R101
Yaw rate gain at low frequency: 低频横摆角速度增益
Yaw rate per steering-wheel angle: 横摆角速度增益
Response time: 响应时间
Time to first response: 首次响应时间
Yaw response time: 横摆角速度响应时间
Yaw overshoot: 横摆角速度超调量
Overshoot: 超调量
Peak yaw rate: 横摆角速度峰值
Yaw peak after the reversal: 反向后的横摆角速度峰值
Largest yaw angle: 最大横摆角
Heading deviation: 航向偏差
Execution time: 执行时间
Steady error: 稳态误差
Request: 请求值
Amplitude of the request: 请求幅值
Settled answer: 稳态响应值
Amplitude error: 幅值误差
Phase delay: 相位延迟
Period: 周期
Time from rest to the speed: 原地起步加速时间
Time over the distance: 通过规定距离的时间
Speed at its end: 该距离终点的车速
Overtaking time: 超越加速时间
Peak acceleration: 最大加速度
Mean over the fastest stretch: 最快路段的平均车速
Highest speed: 瞬时最高车速
Steepest grade, rise over run: 最大爬坡度
Its angle: 对应坡角
Speed on it: 爬坡车速
Road load A: 道路载荷系数 A
Road load B: 道路载荷系数 B
Road load C: 道路载荷系数 C
Road load at 80 km/h: "80 km/h 时的道路载荷"
Coasts found: 滑行次数
Stopping distance: 制动距离
Mean fully developed deceleration: 充分发出的平均减速度
Stopping time: 制动时间
Initial speed: 制动初速度
Largest sideways drift: 最大侧向偏移
Loss in the weakest stop: 最弱一次制动的衰退率
First stop: 首次制动减速度
Last stop: 末次制动减速度
Hottest disc: 制动盘最高温度
Stops found: 制动次数
Energy of all kinds: 总能量消耗
Electric energy: 电能消耗
Fuel: 燃料消耗量
Fuel by mass: 燃料消耗质量
Distance: 行驶距离
Mean speed: 平均车速
RMS speed error: 车速均方根误差
Largest speed error: 最大车速误差
The same, allowing for time: 计入时间容差的最大车速误差
Bounce frequency: 车身垂向固有频率
Bounce damping ratio: 车身垂向阻尼比
Pitch frequency: 俯仰固有频率
Pitch damping ratio: 俯仰阻尼比
Peak of the spectrum: 功率谱峰值频率
RMS vertical acceleration: 垂向加速度均方根值
The same, weighted by Wk: Wk 加权的垂向加速度均方根值
Peak vertical acceleration: 垂向加速度峰值
Final speed: 最终车速
RMS acceleration error: 加速度均方根误差
Largest path error: 最大路径误差
Yaw peak time: 峰值响应时间
Lateral response time: 侧向加速度响应时间
Steady yaw rate: 稳态横摆角速度
Steady lateral acceleration: 稳态侧向加速度
Steady roll angle: 稳态侧倾角
Steady sideslip angle: 稳态质心侧偏角
Yaw resonance: 横摆谐振频率
Highest yaw rate gain: 横摆角速度峰值增益
Highest over low-frequency gain: 峰值增益与低频增益之比
Yaw bandwidth: 横摆带宽
Yaw phase at 0.5 Hz: "0.5 Hz 处的横摆相位"
Yaw phase at 1 Hz: "1 Hz 处的横摆相位"
Lateral phase at 1 Hz: "1 Hz 处的侧向加速度相位"
Understeer gradient: 不足转向梯度
Front cornering compliance: 前轴侧偏柔度
Rear cornering compliance: 后轴侧偏柔度
Roll gradient: 侧倾梯度
Sideslip gradient: 质心侧偏角梯度
Neutral-steer point: 中性转向点
Tangent speed: 切线车速
Highest steady ay in the log: 最大稳态侧向加速度
Mean steering stiffness: 平均转向刚度
Steering stiffness on centre: 中心区转向刚度
Friction torque: 转向摩擦力矩
Angle hysteresis: 转角迟滞
Yaw rate lag: 横摆角速度滞后时间
Yaw rate deadband at zero torque: 零力矩处的横摆角速度死区
Mean steering sensitivity: 平均转向灵敏度
Least steering sensitivity: 最小转向灵敏度
Sensitivity at the ay level: 给定侧向加速度处的转向灵敏度
ay deadband at zero angle: 零转角处的侧向加速度死区
Angle deadband at zero ay: 零侧向加速度处的转角死区
Steering hysteresis: 转向迟滞
Torque at zero ay: 零侧向加速度处的力矩
Torque at the ay level, left: 给定侧向加速度处的力矩（左转）
Torque at the ay level, right: 给定侧向加速度处的力矩（右转）
ay at zero torque: 零力矩处的侧向加速度
Torque gradient at zero ay: 零侧向加速度处的力矩梯度
Torque gradient at the ay level, left: 给定侧向加速度处的力矩梯度（左转）
Torque gradient at the ay level, right: 给定侧向加速度处的力矩梯度（右转）
Torque deadband at zero ay: 零侧向加速度处的力矩死区
ay deadband at zero torque: 零力矩处的侧向加速度死区
Mean peak steering-wheel angle: 平均峰值转向盘转角
Mean peak yaw rate: 平均峰值横摆角速度
Mean peak roll angle: 平均峰值侧倾角
Mean peak lateral acceleration: 平均峰值侧向加速度
Time from the first cone to the last: 通过时间
Cones hit: 碰桩数
Entry speed: 入口车速
Highest speed shown to be clean: 最高无碰桩车速
Peak steering-wheel angle: 转向盘转角峰值
Peak lateral acceleration: 侧向加速度峰值
Peak roll angle: 侧倾角峰值
Peak sideslip angle: 质心侧偏角峰值
Yaw settling time: 稳定时间
Yaw rate left: 残留横摆角速度
Total variance of the yaw rate: 横摆角速度总方差
Mean steering torque: 平均转向盘力矩
Peak steering torque: 最大转向盘力矩
Steering work: 转向盘作用功
Yaw rate over its peak, at the early check: 第一检查点的横摆角速度与峰值之比
Yaw rate over its peak, at the late check: 第二检查点的横摆角速度与峰值之比
Lateral displacement: 侧向位移
Peak roll rate: 侧倾角速度峰值
Most wheels in the air at once: 同时离地的车轮数
Least wheel load: 最小轮荷
Mean deceleration: 平均减速度
Yaw rate deviation: 横摆角速度偏差
Path deviation: 路径偏差
Path: 路径
Road load: 道路载荷
Deceleration: 减速度
Coasts: 各次滑行
Speed over distance: 车速与距离
Stops: 各次制动
Each stop: 每次制动
Stop: 制动序号
Cycle: 循环工况
Spectrum of vertical acceleration: 垂向加速度功率谱
Body modes: 车身模态
After the bump: 通过凸块之后
Frequency: 频率
Spectral density: 功率谱密度
Time from free motion: 自由振动时间
Coherence with the steering: 与转向输入的相干性
Yaw rate gain: 横摆角速度增益
Yaw rate phase: 横摆角速度相位
Lateral acceleration gain: 侧向加速度增益
Lateral acceleration phase: 侧向加速度相位
Windowed estimate: 加窗估计
Fit: 拟合
Coherence: 相干系数
Gain: 增益
Phase: 相位
Linear range: 线性区
Steady points: 稳态点
Understeer diagram: 不足转向特性
Sideslip: 质心侧偏角
Roll: 侧倾角
Steer beyond Ackermann: 超出阿克曼角的转角
Car's sides: 车身两侧
Path through the cones: 通过桩区的轨迹
Centre of gravity: 质心
Cones: 桩桶
On the first circle: 初始圆周上的值
Torque against angle: 力矩与转角
Yaw rate against angle: 横摆角速度与转角
Yaw rate against torque: 横摆角速度与力矩
Lateral acceleration against angle: 侧向加速度与转角
Torque against lateral acceleration: 力矩与侧向加速度
Load: 载荷
Steady value: 稳态值
Mean cycle: 平均循环
Cubic fits: 三次拟合
All coast-downs together: 全部滑行试验合并
shift {ranges}: 换挡 {ranges}
launch {level}: 起步 {level}
forward {level}: 前进 {level}
reverse {level}: 倒车 {level}
switch {level}: 加减速切换 {level}
sine {level}: 正弦 {level}
by torque: 转矩请求
