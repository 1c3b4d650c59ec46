front: 前轮：{note}
rear: 后轮：{note}
sweeps: 找到的扫描：{sweeps}。
slip_angle_sweeps: "{count} 次侧偏角扫描"
slip_ratio_sweeps: "{count} 次滑移率扫描"
both_sweeps: "{count} 次联合扫描"
no_sweeps: 无，只有单点
fitted: 已拟合：{group}，{of} 项中的 {count} 项。
not_varied: "{note}试验未改变{held}，相应各项保持不变。"
not_fitted: 未拟合：{group}。要辨识它，请{test}。
inclination: 轮胎侧倾角
load: 载荷
pressure: 胎压
lateral: 纯侧偏侧向力
lateral_test: 在自由滚动下扫描 slip_angle 并记录 fy
longitudinal: 纯纵滑纵向力
longitudinal_test: 在 slip_angle 为零时扫描 slip_ratio 并记录 fx
combined: 联合滑移
combined_test: 在多个侧偏角下扫描 slip_ratio
aligning: 回正力矩
aligning_test: 在 slip_angle 变化时记录 mz
lever: 纵向力引起的回正力矩
lever_test: 在 slip_ratio 变化时记录 mz
overturning: 翻转力矩
overturning_test: 记录 mx
rolling: 滚动阻力
rolling_test: 记录 my
range: 载荷 {load:.0f} N、侧倾角 {inclination:.1f}°、侧偏角 45° 及车轮抱死
physical: 拟合曲线在以下范围内保持物理合理：{range}。
not_physical: 拟合曲线未能在以下范围内保持物理合理：{range}。有一项约束超出了载荷的 {share:.0%}。请检查数据，或换用其他轮胎模型。
no_radius: 未给出 unloaded_radius：力矩各项以 {radius:.3f} m 为基准。
ripple: 在试验“{run}”中，{channel} 有 {ripple:.3g} {unit}（均方根）在车轮转一圈内相互抵消，跳动、不平衡和噪声都是如此。稳态轮胎模型无法跟随这部分，因此评分不计入它。去掉它后误差为 {rest:.3g} {unit}。
in_table: 数表：{note}
radii: 台架由 {channels} 得到了 {names}。拟合的均方根误差为 {error:.2g} mm。
