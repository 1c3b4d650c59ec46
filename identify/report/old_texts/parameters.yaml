# What each parameter means.
Mass of the whole vehicle: 整车质量
Distance between the axles: 轴距
Distance from the front axle back to the centre of gravity: 质心至前轴距离
Yaw inertia of the whole vehicle about its centre of gravity: 横摆转动惯量
Steering-wheel angle per road-wheel angle, on centre: 转向传动比
Side force of the front axle per slip angle, at its static load: 前轴侧偏刚度
Side force of the rear axle per slip angle, at its static load: 后轴侧偏刚度
Height of the whole vehicle's centre of gravity above the road: 质心高度
Peak side force of the front axle over its load: 前轴峰值侧向附着系数
Peak side force of the rear axle over its load: 后轴峰值侧向附着系数
"Magic Formula E of the front axle: lower stays linear for longer": 前轴魔术公式曲率因子
"Magic Formula E of the rear axle: lower stays linear for longer": 后轴魔术公式曲率因子
"Magic Formula C of both axles: higher loses more force past the peak": 前后轴魔术公式的形状因子 C：越大，过峰值后力下降越多
Distance that the front tyres roll to build 63 % of their side force: 前轮松弛长度
Distance that the rear tyres roll to build 63 % of their side force: 后轮松弛长度
"Front steer angle per ax: the pull to one side under power, and the other under braking": 单位纵向加速度引起的前轮转角：驱动与制动时向相反方向跑偏
Cornering stiffness grows as the axle load to this power: 侧偏刚度随轴荷增长的指数
Peak side force grows as the axle load to this power: 峰值侧向力随轴荷增长的指数
Side force lost to driving or braking; at 1 it starts as the friction ellipse does: 驱动或制动造成的侧向力损失；取 1 时起始段与摩擦椭圆一致
The front axle's share of the driving force: 前轴驱动力占比
The front axle's share of the braking force: 前轴制动力占比
Front steer angle lost per side force, between steering wheel and road wheels: 转向系柔度
Steer angle of the front wheels per roll angle: 前轴侧倾转向系数
Steer angle of the rear wheels per roll angle: 后轴侧倾转向系数
Steady roll angle per lateral acceleration: 侧倾梯度
Height of the centre of gravity above the roll axis, as a share of cg_height: 侧倾力臂与质心高度之比
Natural frequency of the body's roll about its centre of gravity: 侧倾固有频率
Damping of that roll over its critical damping: 侧倾阻尼比
Distance between the front contact patches: 前轮距
Distance between the rear contact patches: 后轮距
Roll inertia of the sprung mass about its own centre: 簧载质量的侧倾转动惯量
Pitch inertia of the sprung mass about its own centre: 簧载质量的俯仰转动惯量
The whole vehicle's integral of x z dm, per geometric mean of roll and yaw inertia: 整车 xz 惯性积与侧倾、横摆惯量几何平均值之比
"Share of a tyre's sideways motion from roll and links that makes slip: 1 on a real car": 侧倾和杆系引起的轮胎侧移中形成侧偏的比例：实车为 1
Mass of each payload: 各装载物的质量
Each payload's x, y, z from the unladen centre of gravity: 各装载物相对空载质心的 x、y、z
Each payload's roll, pitch and yaw inertia about its own centre: 各装载物绕自身质心的侧倾、俯仰和横摆惯量
Mass on board that nobody stated, as a share of the mass: 未申报的车载质量占整车质量的比例
Density of the air: 空气密度
Reference area: 参考面积
Reference length: 参考长度
"Where the coefficients act: x, y, z from the road below the middle of the wheelbase": 气动系数的作用点：相对轴距中点下方路面的 x、y、z
Drag coefficient in head-on air: 正面来流的阻力系数
Side force per wind angle, downwind: 单位风向角的侧向力系数，顺风为正
Lift coefficient in head-on air: 正面来流的升力系数
Roll moment per wind angle, leaning downwind: 单位风向角的侧倾力矩系数，顺风倾斜为正
Pitch moment in head-on air, nose down: 正面来流的俯仰力矩系数，低头为正
Yaw moment per wind angle, turning downwind: 单位风向角的横摆力矩系数，顺风偏转为正
Wind angles of aero.shape, positive from the left: aero.shape 的风向角，左侧来风为正
What each angle adds to the coefficients of force and moment along x, y and z: 各风向角下三向力和力矩系数的附加量
Unsprung mass of one wheel: 单个车轮的非簧载质量
Spring rate at the wheel: 车轮处的悬架刚度
Damping rate at the wheel: 车轮处的阻尼系数
Wheel rate that the bar adds in roll: 稳定杆在侧倾时附加的车轮刚度
Rate of the bump and rebound stops at the wheel: 上下限位块在车轮处的刚度
Free travel to the bump stop: 至上跳限位块的自由行程
Free travel to the rebound stop: 至下跳限位块的自由行程
Spring force per wheel_rate, against travel: 弹簧力与 wheel_rate 之比随行程的曲线
Damper force per damping, against bump velocity: 阻尼力与 damping 之比随上跳速度的曲线
Bar force per anti_roll_rate, against roll travel: 稳定杆力与 anti_roll_rate 之比随侧倾行程的曲线
Stop force per stop_rate, against travel into the stop: 限位块力与 stop_rate 之比随压入量的曲线
Toe-in of each wheel at rest: 静态前束角
Camber at rest: 静态外倾角
Toe-in per bump travel: 前束随轮跳的变化率
Toe-in per opposite travel: 前束随对侧轮跳的变化率
Camber per bump travel: 外倾随轮跳的变化率
Camber per opposite travel: 外倾随对侧轮跳的变化率
Height of the roll centre: 侧倾中心高度
Outward scrub per opposite travel: 接地点随对侧轮跳的外移率
Forward move of the patch per bump: 接地点随上跳的前移率
Caster per bump travel: 主销后倾随轮跳的变化率
Travel to which the maps' shapes hold: 特性图形状有效的行程范围
Steer to which the maps' shapes hold: 特性图形状有效的转角范围
Higher terms of the toe map: 前束特性的高阶项
Higher terms of the camber map: 外倾特性的高阶项
Higher terms of the x map: 纵向位移特性的高阶项
Higher terms of the y map: 侧向位移特性的高阶项
Rack travel per road-wheel angle, on centre: 中心区单位车轮转角的齿条行程
Toe-out on turns, as a share of the ideal: 阿克曼率
Rearward lean of the kingpin axis: 主销后倾角
Inward lean of the kingpin axis: 主销内倾角
Contact patch behind the kingpin axis: 主销后倾拖距
Contact patch outboard of the kingpin axis: 主销偏移距
Toe-in per inward force: 侧向力变形转向
Toe-in per opposite inward force: 对侧向内力引起的前束变化率
Toe-in per forward force: 纵向力变形转向
Steer per aligning torque: 回正力矩变形转向
Camber per inward force: 侧向力变形外倾
Camber per forward force: 纵向力变形外倾
Camber per torque towards toe-in: 回正力矩变形外倾
Shift of the wheel per lateral force: 悬架侧向柔度
Damping per stiffness of that compliance: 该柔度的阻尼与刚度之比
Load that the coefficients refer to: 各系数的参考载荷
Pressure that the coefficients refer to: 各系数的参考胎压
"Side that the data describe: 1 left, -1 right": 数据所描述的一侧：1 为左，-1 为右
Free radius: 自由半径
Section width: 断面宽度
Vertical stiffness at nominal load and pressure: 额定载荷和胎压下的垂向刚度
Share of the squared vertical stiffness that grows with load: 垂向刚度平方中随载荷增长的比例
Vertical stiffness per pressure, both relative: 垂向刚度随胎压的相对变化率
Vertical damping: 垂向阻尼
How soon load takes up the rolling radius's drop: 滚动半径随载荷下降的快慢
That drop, per nominal deflection: 该下降量与额定变形量之比
Further drop in rolling radius per deflection: 滚动半径随变形量的进一步下降
Parking torque per load, at nominal load and a friction of one: 额定载荷、附着系数为 1 时原地转向力矩与载荷之比
What the tyre rig reads as mx without load; the car has none: 轮胎台架空载时的 mx 读数；整车上没有
Peak longitudinal friction at nominal load: 额定载荷下的峰值纵向附着系数
Peak lateral friction at nominal load: 额定载荷下的峰值侧向附着系数
Slip stiffness per load, at nominal load: 额定载荷下的纵滑刚度与载荷之比
Cornering stiffness per nominal load: 侧偏刚度与额定载荷之比
Camber stiffness per load: 外倾刚度与载荷之比
Fall of friction with load: 附着系数随载荷的下降
Fall of cornering stiffness per load: 单位载荷侧偏刚度的下降
"Shape factor: how far force falls past its peak": 形状因子：力过峰值后的下降程度
"Curvature factor: lower is a sharper peak": 曲率因子：越小峰值越尖
Pneumatic trail per unloaded radius, at nominal load: 额定载荷下轮胎拖距与自由半径之比
Normalised slip at which the trail changes sign: 拖距变号处的归一化滑移
Contact shift per radius and fy / nominal load: 接地点侧移与半径及 fy/额定载荷之比
Rolling resistance per load: 滚动阻力系数
Factor on longitudinal friction: 纵向附着的缩放系数
Factor on lateral friction: 侧向附着的缩放系数
Factor on longitudinal slip stiffness: 纵滑刚度的缩放系数
Factor on cornering stiffness: 侧偏刚度的缩放系数
Factor on camber stiffness: 外倾刚度的缩放系数
Factor on pneumatic trail and residual aligning moment: 回正力矩的缩放系数
Factor on rolling resistance: 滚动阻力的缩放系数
Factor on lateral relaxation length: 松弛长度的缩放系数
Spin inertia of one wheel: 单个车轮的转动惯量
Front share of drive torque: 前轴驱动力占比
Front share of braking: 前轴制动力占比
Inertia of the steering wheel: 转向盘转动惯量
Inertia of the column: 转向管柱转动惯量
Mass of the rack and tie rods: 齿条和横拉杆的质量
Inertia of both road wheels about their kingpins: 两车轮绕主销的转动惯量
Torsion bar's rate: 扭杆刚度
Hardy disc's rate: 挠性联轴节刚度
Free play between column and rack, end to end: 管柱与齿条之间的总间隙
"Factor on all twist and play: zero is a rigid column": 全部扭转和间隙的缩放系数：0 为刚性管柱
Bend of the universal joint: 万向节夹角
Column angle at which the joint turns fastest: 万向节转速最高处的管柱转角
Friction of the wheel and column: 转向管柱摩擦力矩
Friction of the rack without load: 齿条摩擦力
Damping of wheel and column: 转向盘和管柱的阻尼
Damping of the rack: 齿条阻尼
Turn over which friction builds up: 摩擦建立所需的转角
Of the gear, driving the rack: 转向器正效率
Of the gear, driven by the rack: 转向器逆效率
Factor on the assist map: 助力特性的缩放系数
Stall torque of the motor: 电机堵转转矩
Motor or pump speed per steering-shaft speed: 电机或油泵与转向轴的转速比
Rotor inertia: 转子转动惯量
Rotor friction: 转子摩擦力矩
Assist per assist_gain at rest, against sensor torque: 静止时助力与 assist_gain 之比随扭杆力矩的曲线
Factor on assist, against speed: 助力系数随车速的曲线
Share of stall torque on offer: 可用转矩占堵转转矩的比例
Nose-up pitch per acceleration in a straight line, which an accelerometer reads: 直线行驶时单位加速度的抬头角，加速度计会读到它
"A run's own: 1 or -1 on a test road that is driven both ways, and 0 elsewhere": 单次试验的方向：往返行驶的试验道上为 1 或 -1，其余为 0
Of that road, in direction 1: 该道路沿方向 1 的坡度
Headwind on that road, in direction 1: 该道路沿方向 1 的逆风风速
"Drag torque per spin of each wheel: bearings, oil and the tyre's rise with speed": 单位轮速的阻力矩：轴承、润滑油及轮胎阻力随车速的增长
True per logged brake_torque: 真实制动力矩与所记录 brake_torque 之比
Torque that reaches the wheels per drive_torque: 到达车轮的力矩与 drive_torque 之比
The most of it that is given: 该力矩的上限
Lag of that torque behind the logged one: 该力矩相对记录值的滞后
Travel that has no effect: 空行程
Above zero the pedal starts gently, and below zero sharply: 大于 0 时踏板起始平缓，小于 0 时起始灵敏
Share of the full effect: 占最大作用的比例
Force on the pedal at full travel: 满行程时的踏板力
Push-rod force per pedal force: 踏板杠杆比
Output force per push-rod force: 传感器读数与真值之比
The most force that it adds: 最大助力
Lag of the pressure behind the pedal: 压力相对踏板的滞后
Piston area: 活塞面积
Friction of seals, as a pressure: 密封件摩擦，折算为压力
Share of the vacuum that one full stroke uses: 一次满行程消耗的真空度比例
Lag with which the vacuum is restored: 真空度恢复的时间常数
Torque of all four cold brakes per pressure: 传感器读数与真值之比
Pressure that it takes to put the pads on the discs: 摩擦片贴合制动盘所需的压力
Lag of a wheel's pressure behind the line's: 轮缸压力相对管路压力的滞后
Line pressure above which the rear gets less: 后轮压力开始减缓增长的管路压力
Rise of the rear pressure per line pressure above the knee: 拐点以上后轮压力随管路压力的斜率
"1 sound, 0 failed: the circuit with the front left wheel": 含左前轮的回路：1 正常，0 失效
"1 sound, 0 failed: the other circuit": 另一回路：1 正常，0 失效
Of one front disc: 单个前制动盘的热容
Of one rear disc: 单个后制动盘的热容
Rate at which a disc's excess temperature falls, at rest: 静止时制动盘温升的衰减率
What speed adds to that rate: 该衰减率随车速的增量
Of the air that cools the discs: 冷却空气的温度
Of the discs at first: 制动盘初始温度
Disc temperature at which the pads begin to fade: 摩擦片开始衰退的制动盘温度
Further rise over which they fade fully: 至完全衰退的进一步温升
Share of the friction that is then lost: 届时损失的摩擦系数比例
"1 on, 0 off": "1 开，0 关"
Slip ratio that ABS holds: ABS 保持的滑移率
The fastest that it lets pressure out: 最大泄压速率
The most pressure that a front wheel gets beyond the one that ABS holds back: 一个前轮可高出被 ABS 限压的另一前轮的最大压力
Slip ratio where it acts: 开始介入的滑转率
Pressure on a wheel per speed by which it outspins the opposite one: 车轮转速高出对侧时单位转速差的制动压力
Time to move from one range to the next: 切换到相邻挡位的时间
Above this speed, P or the opposite range gives N: 高于此车速时，挂 P 挡或反向挡得到 N 挡
What P holds, at all wheels: P 挡可保持的全部车轮力矩
Peak torque: 峰值转矩
Idle speed: 怠速
Speed at which the limiter has cut all fuel: 限速器完全断油的转速
Share of the peak torque, against the share of the top speed: 外特性：峰值转矩比例随最高转速比例的曲线
Drag torque at a crawl: 极低转速下的拖曳转矩
Drag at the top speed, per that at a crawl: 最高转速与极低转速下的拖曳转矩之比
With the flywheel: 含飞轮的转动惯量
Lag of the torque behind the throttle: 转矩相对节气门的滞后
Indicated work per heat of the fuel: 指示热效率
Factor on that efficiency, against the share of the full load: 该效率的系数随负荷率的曲线
Lower heating value of the fuel: 燃料低热值
Density of the fuel: 燃料密度
At the crankshaft, at rest: 静止时曲轴处的起动转矩
The most that it carries: 可传递的最大转矩
Speed at which it has closed fully; it begins to bite just above idle: 完全接合时的转速；略高于怠速时开始接合
Of the forward gears, any number: 各前进挡传动比，挡数不限
Of the reverse gear: 倒挡传动比
Its ratio: 主减速比
Of the input shaft: 输入轴转动惯量
Of the rest, at the wheels: 其余部分折算到车轮的转动惯量
Input speed of a shift up, no load: 空载升挡的输入转速
The same at full load: 满载升挡的输入转速
It shifts down when the lower gear would turn below this share of the upshift speed: 低一挡的转速低于升挡转速的这一比例时降挡
Duration of a shift: 换挡时长
Share of the torque that is missing in mid-shift: 换挡中途缺失的转矩比例
Of all gears between it and the wheels: 至车轮的全部齿轮的效率
Of its shafts together, at the wheels: 各传动轴合计，折算到车轮
Free play from drive to overrun, at the wheels: 从驱动到反拖的间隙，折算到车轮
Dead time of a request: 请求的纯延迟
Its lag after that: 其后的滞后
The fastest change, as an acceleration: 最大变化率，以加速度计
Integral gain on the error in acceleration or torque: 加速度或转矩误差的积分增益
Acceleration per error in speed: 单位车速误差对应的加速度
The most that a speed request may ask for: 车速请求可要求的最大加速度
Travel of either pedal at which the driver takes over: 驾驶员接管所需的任一踏板行程
Share left at fault levels 0 to 3: 故障等级 0～3 下保留的比例
Top speed at those levels: 各故障等级下的最高车速
Locking torque without load: 空载锁止力矩
Difference between its two torques, per their sum: 两侧力矩之差与之和的比值
Engine speed at its peak torque, car held: 车辆不动、峰值转矩下的发动机转速
Pump torque per that at stall and the same speed, against turbine per pump speed: 泵轮转矩与同转速失速值之比随速比的曲线
Turbine per pump torque, against turbine per pump speed: 变矩比随速比的曲线
Turbine speed at which the clutch begins to close: 锁止离合器开始接合的涡轮转速
Motor per wheel speed: 电机与车轮的转速比
Peak torque of one motor: 单个电机的峰值转矩
Peak power of one motor: 单个电机的峰值功率
Factor on the torque that the two peaks allow, against the share of the top speed: 两个峰值所允许转矩的系数随最高转速比例的曲线
Of one rotor with its gears: 单个转子连同齿轮的转动惯量
Lag of the torque behind its demand: 转矩相对需求的滞后
"Rows of the map: shares of the top speed": 效率图的行：最高转速的比例
"Its columns: shares of the peak torque": 效率图的列：峰值转矩的比例
Efficiency with the inverter: 含逆变器的效率
Factor on the losses that the map gives: 效率图所给损耗的缩放系数
At the nominal voltage: 额定电压下的容量
Nominal voltage: 标称电压
Share of the nominal voltage, against the state of charge: 开路电压与标称电压之比随荷电状态的曲线
The most that it gives or takes: 最大充放电功率
Internal resistance: 内阻
State of charge at the start: 初始荷电状态
What all else in the car draws: 附件功率
Deceleration with no pedal pressed: 不踩踏板时的减速度
The most deceleration from the motors: 电机提供的最大减速度
Share of the pedal's braking that they may take: 电机可承担的踏板制动比例
State of charge that is held once it is reached: 达到后即维持的荷电状态
How far the charge may stray from that: 荷电状态的允许偏离量
At which the engine is run: 发动机的工作转速
That the generator then takes: 届时发电机吸收的转矩
Electric per shaft power: 电功率与轴功率之比
While charge is held, the engine drives above this: 电量维持时，高于此车速由发动机驱动
What it then adds for the battery: 届时为电池充电的附加功率
Capacitance: 电容
Rated voltage: 额定电压
Series resistance: 串联电阻
It takes what changes faster than this from the battery: 快于此时间的功率变化由它代替电池承担
Peak net power: 峰值净功率
Lag of the power behind its demand: 功率相对需求的滞后
Net power per heat of the hydrogen, against the share of the peak power: 净功率与氢热值之比随峰值功率比例的曲线
Factor on the camber thrust: 外倾推力的缩放系数
Factor on the overturning moment: 翻转力矩的缩放系数
Carcass stiffness along x: 胎体纵向刚度
Carcass stiffness along y: 胎体侧向刚度
Greatest load in the tables: 数表中的最大载荷
fx per load, over slip ratio: 单位载荷的 fx 随滑移率的数表
fy per load, over slip angle: 单位载荷的 fy 随侧偏角的数表
mx per load: 单位载荷的 mx
mz per load: 单位载荷的 mz
table_fy per inclination: 单位侧倾角的 table_fy
table_mx per inclination: 单位侧倾角的 table_mx
table_mz per inclination: 单位侧倾角的 table_mz
Peak fx over slip stiffness: fx 峰值与纵滑刚度之比
Peak fy over cornering stiffness: fy 峰值与侧偏刚度之比
Relaxation length of fx: fx 的松弛长度
Relaxation length of fy: fy 的松弛长度
Vertical force on the K&C rig at zero travel: K&C 台架上零行程处的垂向力
Half the width of the vertical force's loop: 垂向力迟滞回线的半宽
Travel over which that friction builds up: 该摩擦建立所需的行程
Rebound beyond which the wheel leaves the rig's pad: 车轮离开台架托盘的下跳行程
Force of the damper at rest and at zero travel: 减振器静止、零行程处的力
Rise of that force with travel: 该力随行程的增长率
Where {curve} is given: "{curve} 的横坐标"
What the {channel} sensor reads when the true value is zero: 真值为零时 {channel} 传感器的读数
Factor on the tyres' {Property} on surface {number} ({Surface}): 路面 {number}（{Surface}）上轮胎{Property}的缩放系数
dry: 干燥
wet: 潮湿
gravel: 碎石
snow: 积雪
ice: 结冰
friction: 附着系数
slip stiffness: 纵滑刚度
vertical stiffness: 垂向刚度
"{Quantity}, at nominal load": 额定载荷下的{Quantity}
"{Quantity}, at twice nominal load": 两倍额定载荷下的{Quantity}
Slip stiffness per load: 纵滑刚度与载荷之比
Peak fx per load: fx 峰值与载荷之比
Peak fy per load: fy 峰值与载荷之比
Slip at peak fx: 峰值纵向力处的滑移
Slip at peak fy: 峰值侧向力处的滑移
Sliding fx per load: 全滑移纵向力与载荷之比
Sliding fy per load: 全滑移侧向力与载荷之比
Slip at which fx slides: 纵向全滑移起点
Slip at which fy slides: 侧向全滑移起点
Cornering stiffness per load: 侧偏刚度与载荷之比
Trail per contact length: 拖距与接地长度之比
Slip at which the trail changes sign: 拖距变号处的滑移
Slip at which the trail has died away: 拖距消失处的滑移
How late the {channel} sensor's reading is: "{channel} 传感器的延迟"
"The ay sensor's reading per true value: its scale error, and the banking of bends": ay 传感器读数与真值之比：含标度误差和弯道横坡
How much higher the sensors sit than their stated positions say: 传感器高出其给定位置的量
Rear wheels' angle over the front ones'; positive is the same way: 后轮与前轮转角之比，同向为正
"Growth of the steering's gain with the squared road-wheel angle, from rack and linkage": 转向增益随前轮转角平方的增长，来自齿条和转向梯形
1 takes ax from the speed where it is not logged; 0 takes it as zero: 为 1 时，未记录的纵向加速度由车速求得；为 0 时取零
1 counts the steered tyres' drag, and the side force of their driving and braking: 为 1 时计入转向轮的转弯阻力，以及其驱动和制动力的侧向分量
Drag coefficient times frontal area: 阻力系数与迎风面积之积
Downforce coefficient times frontal area; negative for lift: 下压力系数与迎风面积之积；升力为负
The front axle's share of the downforce: 下压力的前轴分配比例
How many times shorter than the model's own time step this car's is: 本车的时间步长比模型默认步长短的倍数
The logged road-wheel angle per true one. It is often a steering angle over a nominal ratio: 记录的前轮转角与真值之比。它常由转向盘转角除以名义传动比得到
The sideslip angle that the vy sensor reads when the car goes straight: 直线行驶时侧向速度传感器读出的侧偏角
How far the {channel} sensor is ahead of its stated position: "{channel} 传感器在其给定位置前方的距离"
"How far the {channel} sensor is ahead of the centre of gravity, if not stated": "未给定位置时，{channel} 传感器在质心前方的距离"
"How far the {channel} sensor is above the centre of gravity, if not stated": "未给定位置时，{channel} 传感器在质心上方的距离"
