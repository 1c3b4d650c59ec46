front_axle: 前桥
rear_axle: 后桥
front_damper: 前减振器
rear_damper: 后减振器
steering: 转向系
identified: "{part}：试验给出了 {names}。"
weak: "{part}：试验对 {names} 提供的信息很少。"
not_fitted: "{part}：以下参数保持不变，括号内为所需的试验：{needs}。"
need: "{names}（{test}）"
poor_fit: "{part}：{channel} 的拟合均方根误差为 {error}。请检查符号、所属车桥以及试验方案给定的值。"
angles: 测量角度
bounce_test: 平行轮跳试验
bounce_and_roll_test: 平行轮跳试验和侧倾试验
steer_test: 转向试验
opposed_forces: 同向和反向侧向力试验
compliance_test: "{force} 方向的柔性试验"
bounce_with_fz: 记录 fz 的平行轮跳试验
roll_with_fz: 记录 fz 的侧倾试验
into_the_stop: 测量 fz 直至压入限位块
front_assumed: 试验“{run}”未指明车桥，按前桥处理。
friction: "{part}：已从 fz 中扣除 {force} 的摩擦；弹簧特性取迟滞回线的中线。"
lift_off: "{part}：车轮下跳至 {travel} 后不再跟随台架，更远的数据按该行程处理。"
track: "{part}：斜率是实测的，但换算为 {names} 时用了假定的轮距。请给出 track_{axle} 和 wheelbase。"
no_stop: 未触及限位块，因此已将 {name} 移到试验行程之外。
both_axles: 试验“{run}”未指明车桥，前后桥均采用。
at_the_wheel: 速度和力按车轮处的值处理：杠杆比应写入 'scale'。
damper_range: "{part}：实测范围为 {low} 至 {high}，范围外线性延伸。已扣除 {force} 的充气反力。"
no_bump: "{part}：未测量压缩行程，沿用另一侧的斜率。"
no_rebound: "{part}：未测量复原行程，沿用另一侧的斜率。"
no_speed: 试验“{run}”没有车速，按静止处理。
gearing: 转向系：台架只能得到 {arm} / {ratio}。K&C 转向试验或道路试验可将二者分开。
assist_range: 转向系：助力特性拟合到扭杆力矩 {torque:.3g} N m。
no_assist: "转向系：试验中看不到助力。若确无助力，请写明 'assist: none'。"
no_fade: 转向系：助力随车速的衰减保持不变；辨识它需要两个车速。
rigid_axle: "{part}：K&C 数据表明是整体桥，因此按整体桥建模。可用 suspension_{axle} 指定。"
twist_beam: "{part}：K&C 数据表明是扭力梁，因此按扭力梁建模。可用 suspension_{axle} 指定。"
other_kind: "{part}：按 {chosen} 建模，但 K&C 数据表明应为 {found}。请检查 suspension_{axle} 和 track_{axle}。"
