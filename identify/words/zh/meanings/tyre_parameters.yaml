tyre.nominal_load: 各系数的参考载荷
tyre.nominal_pressure: 各系数的参考胎压
tyre.pressure: 胎压
tyre.side: 数据所描述的一侧：1 为左，-1 为右
tyre.unloaded_radius: 自由半径
tyre.width: 断面宽度
tyre.vertical_stiffness: 额定载荷和胎压下的垂向刚度
tyre.vertical_progression: 垂向刚度平方中随载荷增长的比例
tyre.vertical_pressure_gain: 垂向刚度随胎压的相对变化率
tyre.vertical_damping: 垂向阻尼
tyre.rolling_radius_b: 滚动半径随载荷下降的快慢
tyre.rolling_radius_d: 滚动半径的下降量与额定变形量之比
tyre.rolling_radius_f: 滚动半径随变形量的进一步下降
tyre.bore_radius: 额定载荷、附着系数为 1 时原地转向力矩与载荷之比
tyre.rig_zero_mx: 轮胎台架空载时的 mx 读数；整车上没有
tyre.friction_x: 额定载荷下的峰值纵向附着系数
tyre.friction_y: 额定载荷下的峰值侧向附着系数
tyre.slip_stiffness: 额定载荷下的纵滑刚度与载荷之比
tyre.cornering_stiffness: 侧偏刚度与额定载荷之比
tyre.camber_stiffness: 外倾刚度与载荷之比
tyre.friction_load_loss: 附着系数随载荷的下降
tyre.stiffness_load_loss: 侧偏刚度与载荷之比随载荷的下降
tyre.shape: 形状因子：力过峰值后的下降程度
tyre.curvature: 曲率因子：越小峰值越尖
tyre.trail: 额定载荷下轮胎拖距与自由半径之比
tyre.trail_end: 拖距变号处的归一化滑移
tyre.overturning: 接地点侧移与半径及 fy/额定载荷之比
tyre.rolling_resistance: 滚动阻力系数
tyre.scale_friction_x: 纵向附着系数的缩放系数
tyre.scale_friction_y: 侧向附着系数的缩放系数
tyre.scale_slip_stiffness: 纵滑刚度的缩放系数
tyre.scale_cornering_stiffness: 侧偏刚度的缩放系数
tyre.scale_camber_stiffness: 外倾刚度的缩放系数
tyre.scale_aligning_moment: 轮胎拖距和残余回正力矩的缩放系数
tyre.scale_rolling_resistance: 滚动阻力的缩放系数
tyre.scale_relaxation: 侧向松弛长度的缩放系数
surface_dry.friction: 路面 0（干燥）上轮胎附着系数的缩放系数
surface_dry.slip_stiffness: 路面 0（干燥）上轮胎纵滑刚度的缩放系数
surface_dry.rolling_resistance: 路面 0（干燥）上轮胎滚动阻力的缩放系数
surface_wet.friction: 路面 1（潮湿）上轮胎附着系数的缩放系数
surface_wet.slip_stiffness: 路面 1（潮湿）上轮胎纵滑刚度的缩放系数
surface_wet.rolling_resistance: 路面 1（潮湿）上轮胎滚动阻力的缩放系数
surface_gravel.friction: 路面 2（碎石）上轮胎附着系数的缩放系数
surface_gravel.slip_stiffness: 路面 2（碎石）上轮胎纵滑刚度的缩放系数
surface_gravel.rolling_resistance: 路面 2（碎石）上轮胎滚动阻力的缩放系数
surface_snow.friction: 路面 3（积雪）上轮胎附着系数的缩放系数
surface_snow.slip_stiffness: 路面 3（积雪）上轮胎纵滑刚度的缩放系数
surface_snow.rolling_resistance: 路面 3（积雪）上轮胎滚动阻力的缩放系数
surface_ice.friction: 路面 4（结冰）上轮胎附着系数的缩放系数
surface_ice.slip_stiffness: 路面 4（结冰）上轮胎纵滑刚度的缩放系数
surface_ice.rolling_resistance: 路面 4（结冰）上轮胎滚动阻力的缩放系数
tyre.slope_x_1: 额定载荷下的纵滑刚度与载荷之比
tyre.slope_x_2: 两倍额定载荷下的纵滑刚度与载荷之比
tyre.peak_x_1: 额定载荷下的 fx 峰值与载荷之比
tyre.peak_x_2: 两倍额定载荷下的 fx 峰值与载荷之比
tyre.peak_slip_x_1: 额定载荷下的峰值纵向力处的滑移
tyre.peak_slip_x_2: 两倍额定载荷下的峰值纵向力处的滑移
tyre.sliding_x_1: 额定载荷下的全滑移纵向力与载荷之比
tyre.sliding_x_2: 两倍额定载荷下的全滑移纵向力与载荷之比
tyre.sliding_slip_x_1: 额定载荷下的纵向全滑移起点
tyre.sliding_slip_x_2: 两倍额定载荷下的纵向全滑移起点
tyre.slope_y_1: 额定载荷下的侧偏刚度与载荷之比
tyre.slope_y_2: 两倍额定载荷下的侧偏刚度与载荷之比
tyre.peak_y_1: 额定载荷下的 fy 峰值与载荷之比
tyre.peak_y_2: 两倍额定载荷下的 fy 峰值与载荷之比
tyre.peak_slip_y_1: 额定载荷下的峰值侧向力处的滑移
tyre.peak_slip_y_2: 两倍额定载荷下的峰值侧向力处的滑移
tyre.sliding_y_1: 额定载荷下的全滑移侧向力与载荷之比
tyre.sliding_y_2: 两倍额定载荷下的全滑移侧向力与载荷之比
tyre.sliding_slip_y_1: 额定载荷下的侧向全滑移起点
tyre.sliding_slip_y_2: 两倍额定载荷下的侧向全滑移起点
tyre.trail_1: 额定载荷下的拖距与接地长度之比
tyre.trail_2: 两倍额定载荷下的拖距与接地长度之比
tyre.trail_zero_slip_1: 额定载荷下的拖距变号处的滑移
tyre.trail_zero_slip_2: 两倍额定载荷下的拖距变号处的滑移
tyre.trail_end_slip_1: 额定载荷下的拖距消失处的滑移
tyre.trail_end_slip_2: 两倍额定载荷下的拖距消失处的滑移
tyre.camber_gain: 外倾推力的缩放系数
tyre.overturning_gain: 翻转力矩的缩放系数
tyre.carcass_stiffness_x: 胎体纵向刚度
tyre.carcass_stiffness_y: 胎体侧向刚度
tyre.table_load: 数表中的最大载荷
tyre.table_fx: 单位载荷的 fx 随滑移率的数表
tyre.table_fy: 单位载荷的 fy 随侧偏角的数表
tyre.table_mx: 单位载荷的 mx
tyre.table_mz: 单位载荷的 mz
tyre.table_fy_camber: 单位侧倾角的 table_fy
tyre.table_mx_camber: 单位侧倾角的 table_mx
tyre.table_mz_camber: 单位侧倾角的 table_mz
tyre.grip_slip_x: fx 峰值与纵滑刚度之比
tyre.grip_slip_y: fy 峰值与侧偏刚度之比
tyre.relaxation_x: fx 的松弛长度
tyre.relaxation_y: fy 的松弛长度
