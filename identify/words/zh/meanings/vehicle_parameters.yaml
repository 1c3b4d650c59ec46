mass: 整车质量
wheelbase: 轴距
cg_to_front_axle: 质心至前轴距离
yaw_inertia: 横摆转动惯量
steering_ratio: 转向传动比
cornering_stiffness_front: 前轴侧偏刚度
cornering_stiffness_rear: 后轴侧偏刚度
rear_steer.speeds: rear_steer.ratios 的横坐标
rear_steer.ratios: 后轮与前轮转角之比，同向为正
time_step_divisor: 模型默认步长与本车时间步长之比
cg_height: 质心高度
friction_front: 前轴峰值侧向附着系数
friction_rear: 后轴峰值侧向附着系数
curvature_front: 前轴魔术公式的曲率因子 E：越小，线性区越长
curvature_rear: 后轴魔术公式的曲率因子 E：越小，线性区越长
shape_factor: 前后轴魔术公式的形状因子 C：越大，过峰值后力下降越多
relaxation_length_front: 前轮松弛长度
relaxation_length_rear: 后轮松弛长度
torque_steer: 单位纵向加速度引起的前轮转角：驱动与制动时向相反方向跑偏
stiffness_load_exponent: 侧偏刚度随轴荷增长的指数
grip_load_exponent: 峰值侧向力随轴荷增长的指数
combined_slip: 驱动或制动造成的侧向力损失；取 1 时起始段与摩擦椭圆一致
drive_share_front: 前轴驱动力占比
brake_share_front: 前轴制动力占比
ax_from_speed: 为 1 时，未记录的纵向加速度由车速求得；为 0 时取零
steered_force_coupling: 为 1 时计入转向轮的转弯阻力，以及其驱动和制动力的侧向分量
drag_area: 阻力系数与迎风面积之积
downforce_area: 下压力系数与迎风面积之积；升力为负
downforce_share_front: 下压力的前轴分配比例
steering_progression: 转向增益随前轮转角平方的增长，来自齿条和转向梯形
steering_compliance: 转向系柔度
roll_steer_front: 前轴侧倾转向系数
roll_steer_rear: 后轴侧倾转向系数
roll_gradient: 侧倾梯度
roll_arm: 侧倾力臂与质心高度之比
roll_frequency: 侧倾固有频率
roll_damping_ratio: 侧倾阻尼比
track_front: 前轮距
track_rear: 后轮距
sprung_roll_inertia: 簧载质量的侧倾转动惯量
sprung_pitch_inertia: 簧载质量的俯仰转动惯量
roll_yaw_product: 整车 xz 惯性积与侧倾、横摆惯量几何平均值之比
roll_scrub: 侧倾和杆系引起的轮胎侧移中形成侧偏的比例：实车为 1
payload_mass: 各装载物的质量
payload_position: 各装载物相对空载质心的 x、y、z
payload_inertia: 各装载物绕自身质心的侧倾、俯仰和横摆惯量
unweighed_share: 未申报的车载质量占整车质量的比例
aero.air_density: 空气密度
aero.area: 参考面积
aero.length: 参考长度
aero.reference_point: 气动系数的作用点：相对轴距中点下方路面的 x、y、z
aero.drag: 正面来流的阻力系数
aero.side_force: 单位风向角的侧向力系数，顺风为正
aero.lift: 正面来流的升力系数
aero.roll_moment: 单位风向角的侧倾力矩系数，顺风倾斜为正
aero.pitch_moment: 正面来流的俯仰力矩系数，低头为正
aero.yaw_moment: 单位风向角的横摆力矩系数，顺风偏转为正
aero.angle_knots: aero.shape 的风向角，左侧来风为正
aero.shape: 各风向角下三向力和力矩系数的附加量
wheel_inertia_front: 单个车轮的转动惯量
wheel_inertia_rear: 单个车轮的转动惯量
roll_inertia: 整车绕质心的侧倾转动惯量
pitch_inertia: 整车绕质心的俯仰转动惯量
differential_locking: 跟随车速时：0 表示同轴两轮驱动力矩相等，1 表示各按其附着分配
slip_control_onset: 跟随车速时：低于滑移限值的这一比例时不削减车轮力矩
rear_brake_release_angle: 跟随车速时：使一半后轮制动转移到前轮的后轮侧偏角
