heading: '下一步做什么试验：{campaign}'
synthetic: 本试验集的数据为合成数据。
meaning: 按各试验能使弱辨识参数的区间合计减半的次数排序。道路工况按本试验集的传感器和误差仿真，链接为其车速与转向输入；台架按典型精度估计。工况在您的场地上是否安全，请自行判断。
test: 试验
score: 减半次数
gains: 受益的参数及其区间的剩余比例
sweep: 0.2 至 3 Hz 扫频，{speed} km/h，{g} g
step_steer: 角阶跃，{speed} km/h，{g} g
ramp_steer: 斜坡转向，{speed} km/h，至 {g} g
slalom: 0.4 Hz 蛇行，{speed} km/h，{g} g
on_centre: 0.2 Hz 中心区转向，{speed} km/h，{g} g
brake_in_turn: 转弯制动，{speed} km/h，{g} g
wheel_scales: 轮荷称重
inertia_rig: 惯量台架
kc_rig: K&C 台架
damper_rig: 减振器台架
steering_rig: 转向台架
tyre_rig: 轮胎台架
