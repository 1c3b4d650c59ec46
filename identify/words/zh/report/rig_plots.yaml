choose: 扫描
key: 点为实测，线为仿真。点击图例可隐藏对应曲线。
other_rows: 各扫描之外的数据
slip_angle_sweep: 侧偏角扫描
slip_ratio_sweep: 滑移率扫描
travel_sweep: 轮跳
rack_sweep: 转向
fx_sweep: 纵向力加载
fy_sweep: 侧向力加载
mz_sweep: 回正力矩加载
travel_alike: 同向轮跳
travel_opposed: 反向轮跳
travel_alone: 单轮轮跳
fy_alike: 同向加载
fy_opposed: 反向加载
fy_alone: 单轮加载
fz: 载荷 {level}
inclination: 外倾角 {level}
pressure: '{level}'
speed: '{level}'
slip_angle: 侧偏角 {level}
slip_ratio: 滑移率 {level}
travel: 轮跳 {level}
opposite_travel: 对侧轮跳 {level}
rack: 齿条位移 {level}
fx: Fx {level}
fy: Fy {level}
opposite_fy: 对侧 Fy {level}
mz: Mz {level}
