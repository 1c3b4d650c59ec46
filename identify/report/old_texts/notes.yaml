# What the stages, the readers and the commands remark.
"This is no real car: a typical one stands in for all but the parts tested on rigs.": 这不是真实车辆：除台架试验过的部件外，其余均用典型车辆代替。
"The campaign describes no whole car: only the parts on its rigs are real.": 试验方案没有描述整车：只有台架上的部件是真实的。
The {model} model does not use {files}.: "{model} 模型不使用 {files}。"
"The {model} model has no {Lacking}, so these runs were left out: {runs}.": "{model} 模型没有{Lacking}，因此未使用这些试验：{runs}。"
road to drive on without road heights or a 'bump': 可供行驶的路面（缺少路面高度或 'bump'）
steering, suspension or rig parts: 转向、悬架或台架部件
rig parts or payloads: 台架部件或装载
The calibration run '{run}' was left out of the fit.: 标定试验“{run}”未参与拟合。
The campaign states other values for {names}; the stored ones were used.: 试验方案对 {names} 给出了不同的值；这里使用已保存的值。
"Simulated: {model} model from {file}": 仿真：{model} 模型，参数来自 {file}
From the log {file}: 来自记录 {file}
From the campaign {name} (synthetic data): 来自试验方案 {name}（合成数据）
From the campaign {name}: 来自试验方案 {name}
"The powertrain is a typical {preset}: what the calibration did not find is a prior.": 动力系统为典型的 {preset}：标定未得到的参数取先验值。
The {model} model takes no powertrain, so this is the full model with its masses and sizes. Its tyres and suspension are typical, and do not corner as fitted.: "{model} 模型不能加装动力系统，因此改用具有相同质量和尺寸的 full 模型。其轮胎和悬架为典型值，转向特性与拟合结果不同。"
The linear model has no limit of grip, and this drive goes beyond {level} g.: linear 模型没有附着极限，而本次行驶超过了 {level} g。
With front steer alone the test cannot be driven. {refusal}: 仅用前轮转向无法完成该试验。{refusal}
The car spins.: 车辆发生激转。
The car rolls over, and the log ends there.: 车辆侧翻，记录到此结束。
"Extrapolation: {Quantity} reaches {reached}; the calibration runs end at {limit}.": 外推：{Quantity}达到 {reached}，而标定试验的范围止于 {limit}。
"These runs name no standard test: {runs}.": 这些试验没有指明标准试验：{runs}。
"Columns were taken by their names: {Columns}.": 各列按名称识别：{Columns}。
"'{column}' as {channel}": “{column}”作为 {channel}
"All channels: {Fault}, {count} samples, {Action}.": 所有通道：{Fault}，{count} 个采样点，{Action}。
"{channels}: {Fault}, {count} samples, {Action}.": "{channels}：{Fault}，{count} 个采样点，{Action}。"
missing values: 数值缺失
gap in time: 时间间断
held values: 数值保持
spikes: 尖峰
dropout: 信号丢失
clipping: 削顶
frozen value: 数值冻结
stray last row: 多余的末行
rows without a time: 没有时间的行
repeated timestamps: 时间戳重复
masked: 已屏蔽
dropped: 已舍弃
averaged: 已取平均
interpolated: 已插值
interpolated between updates at {rate} Hz: 已在 {rate} Hz 的更新之间插值
"Front: {Note}": 前轮：{Note}
"Rear: {Note}": 后轮：{Note}
"Sweeps found: {Sweeps}.": 找到的扫描：{Sweeps}。
"{count} slip-angle": "{count} 次侧偏角扫描"
"{count} slip-ratio": "{count} 次滑移率扫描"
"{count} mixed": "{count} 次联合扫描"
none, only single points: 无，只有单点
"Fitted: {Group}, {count} of {total} terms.": 已拟合：{Group}，{total} 项中的 {count} 项。
"Fitted: {Group}, {count} of {total} terms. The test does not vary {Held}, so those terms stay.": 已拟合：{Group}，{total} 项中的 {count} 项。试验未改变{Held}，相应各项保持不变。
"Not fitted: {Group}. To identify it, {Test}.": 未拟合：{Group}。要辨识它，请{Test}。
all forces: 全部力
pure lateral force: 纯侧偏侧向力
pure longitudinal force: 纯纵滑纵向力
combined slip: 联合滑移
aligning moment of fx: 纵向力引起的回正力矩
sweep slip_angle, free rolling, and log fy: 在自由滚动下扫描 slip_angle 并记录 fy
sweep slip_ratio at zero slip_angle, and log fx: 在 slip_angle 为零时扫描 slip_ratio 并记录 fx
sweep slip_ratio at several slip angles: 在多个侧偏角下扫描 slip_ratio
log mz while slip_angle varies: 在 slip_angle 变化时记录 mz
log mz while slip_ratio varies: 在 slip_ratio 变化时记录 mz
log mx: 记录 mx
log my: 记录 my
The fitted curves are held physical up to {Reach}.: 拟合曲线在以下范围内保持物理合理：{Reach}。
"The fit could not keep the curves physical up to {Reach}: a bound is missed by {share} of the load. Check the data, or try another tyre model.": 拟合曲线未能在以下范围内保持物理合理：{Reach}。有一项约束超出了载荷的 {share}。请检查数据，或换用其他轮胎模型。
"{load} N, {inclination}° of inclination, 45° of slip and a locked wheel": 载荷 {load} N、侧倾角 {inclination}°、侧偏角 45° 及车轮抱死
"No unloaded_radius is stated: the moment terms refer to {radius} m.": 未给出 unloaded_radius：力矩各项以 {radius} m 为基准。
"In the run '{run}', {ripple} RMS of {channel} averages out within a turn of the wheel, as run-out, imbalance and noise do. No steady-state tyre follows that, and the scores include it. Without it the error is {rest}.": 在试验“{run}”中，{channel} 有 {ripple}（均方根）在车轮转一圈内相互抵消，跳动、不平衡和噪声都是如此。稳态轮胎模型无法跟随这部分，而评分包含它。去掉它后误差为 {rest}。
"{file}: it has no [{section}]. If it is truncated, copy it again.": "{file}：文件没有 [{section}]。若文件被截断，请重新复制。"
"In the table: {Note}": 数表：{Note}
the data hold no pure-slip curve of {channel}, so a typical one is used.: 数据中没有 {channel} 的纯滑移曲线，采用典型曲线。
"{file}: the data hold no pure-slip curve of {channel}, so a typical one is used.": "{file}：数据中没有 {channel} 的纯滑移曲线，采用典型曲线。"
"{file}: the file gives no {Effect}, so a typical tyre's is used.": "{file}：文件未给出{Effect}，采用典型轮胎的值。"
loss of fx in combined slip: 联合滑移下 fx 的损失
loss of fy in combined slip: 联合滑移下 fy 的损失
longitudinal relaxation: 纵向松弛
lateral relaxation: 侧向松弛
"{file}: read as Magic Formula {version}, which leaves unused: {keys}.": "{file}：按魔术公式 {version} 读取，未使用：{keys}。"
"{file}: the file gives a size and a load rating only, so the curves are typical ones.": "{file}：文件只给出尺寸和承载能力，曲线为典型曲线。"
"{file}: the file gives no trail: a typical one is used.": "{file}：文件未给出拖距，采用典型值。"
"{file}: unused channels: {channels}.": "{file}：未使用的通道：{channels}。"
Front axle: 前桥
Rear axle: 后桥
"{Axle} damper": "{Axle}减振器"
front: 前
rear: 后
Steering: 转向系
"{Part}: the runs gave {Names}.": "{Part}：试验给出了 {Names}。"
"{Part}: they said little of {Names}.": "{Part}：试验对 {Names} 提供的信息很少。"
"{Part}: left as before, with what each would take: {Wants}.": "{Part}：以下参数保持不变，括号内为所需的试验：{Wants}。"
"{Names} ({Test})": "{Names}（{Test}）"
"{Part}: the fit misses {channel} by {error} RMS. Check the signs, the axle and any values that the campaign states.": "{Part}：{channel} 的拟合均方根误差为 {error}。请检查符号、所属车桥以及试验方案给定的值。"
measured angles: 测量角度
a bounce test: 平行轮跳试验
both a bounce and a roll test: 平行轮跳试验和侧倾试验
a steer test: 转向试验
lateral forces both parallel and opposed: 同向和反向侧向力试验
a compliance test in {force}: "{force} 方向的柔性试验"
a bounce test with fz: 记录 fz 的平行轮跳试验
a roll test with fz: 记录 fz 的侧倾试验
fz measured into the stop: 测量 fz 直至压入限位块
Run '{run}' names no axle, and was taken as the front.: 试验“{run}”未指明车桥，按前桥处理。
"{Part}: friction of {force} was taken out of fz; the springs follow the middle of the loop.": "{Part}：已从 fz 中扣除 {force} 的摩擦；弹簧特性取迟滞回线的中线。"
"{Part}: the wheel stops following the rig at {travel} of rebound, so rows beyond were read as at that travel.": "{Part}：车轮下跳至 {travel} 后不再跟随台架，更远的数据按该行程处理。"
"{Part}: the slopes were measured, but their reading as {Names} rests on an assumed track. State {track} and wheelbase.": "{Part}：斜率是实测的，但换算为 {Names} 时用了假定的轮距。请给出 {track} 和 wheelbase。"
No stop was met, so {name} was moved beyond the tested travel.: 未触及限位块，因此已将 {name} 移到试验行程之外。
Run '{run}' names no axle, and serves both.: 试验“{run}”未指明车桥，前后桥均采用。
"Velocity and force were taken at the wheel: a motion ratio belongs in 'scale'.": 速度和力按车轮处的值处理：杠杆比应写入 'scale'。
"{Part}: measured from {low} to {high}, and continued straight beyond. A gas force of {force} was taken out.": "{Part}：实测范围为 {low} 至 {high}，范围外线性延伸。已扣除 {force} 的充气反力。"
"{Part}: {Stroke} was not measured, and continues the other side's slope.": "{Part}：未测量{Stroke}行程，沿用另一侧的斜率。"
bump: 压缩
rebound: 复原
Run '{run}' has no speed, and was taken as at rest.: 试验“{run}”没有车速，按静止处理。
"Steering: the rig shows only {ratio}. A K&C steer test or driving parts them.": 转向系：台架只能得到 {ratio}。K&C 转向试验或道路试验可将二者分开。
"Steering: the assist map was fitted up to {torque} N m of sensor torque.": 转向系：助力特性拟合到扭杆力矩 {torque} N m。
"Steering: the assist's fade with speed stayed as before; it takes two speeds.": 转向系：助力随车速的衰减保持不变；辨识它需要两个车速。
"Steering: the runs show no assist. If there is none, say 'assist: none'.": "转向系：试验中看不到助力。若确无助力，请写明 'assist: none'。"
Road load is {a} N + {b} N s/m v + {c} kg/m v².: 道路载荷为 {a} N + {b} N s/m v + {c} kg/m v²。
With no coast-down, road load and driving torque are hard to tell apart.: 没有滑行试验，道路载荷与驱动力矩难以区分。
"The coast-downs are not marked as opposite, so any grade or wind that they share is part of the road load. Drive both ways, and give each run 'direction: 1' or -1.": "滑行试验未标明往返方向，它们共有的坡度和风都计入了道路载荷。请往返行驶，并给每次试验加上 'direction: 1' 或 -1。"
"Run '{run}' was fitted with its bump at {fitted} s, and is scored with it at {stated} s. Write 'at: {wanted} s'.": "试验“{run}”拟合时凸块位于 {fitted} s，评分时位于 {stated} s。请改为 'at: {wanted} s'。"
The model runs away from a calibration run when left to itself, so it was fitted in stretches of {time} s. Do not trust it near the grip limit.: 模型自由仿真时会偏离某次标定试验，因此按 {time} s 分段拟合。接近附着极限时不可信。
The fit stopped before it had converged. Raise optimizer.iterations.: 拟合在收敛之前停止。请增大 optimizer.iterations。
"These values are far from typical, so their priors were widened: {names}.": 以下参数远离典型值，因此放宽了其先验：{names}。
"These logs look simulated: their tyres do not slip as a rolling body's do. So roll_scrub was fitted. For a real car, state 'roll_scrub: 1'.": "这些记录像是仿真得到的：其轮胎侧偏不随车身侧倾变化，因此拟合了 roll_scrub。若是真实车辆，请写明 'roll_scrub: 1'。"
"The fit leaves out {channel}, since the calibration runs cross-validate better without it. Check that sensor.": 拟合未使用 {channel}，因为去掉它后标定试验的交叉验证更好。请检查该传感器。
"The calibration run '{run}' contradicts {others}: no one car fits them. Check that the load, the tyres, the road and the sensors were the same.": 标定试验“{run}”与 {others} 相互矛盾：同一辆车无法同时拟合它们。请检查载荷、轮胎、路面和传感器是否相同。
"The {simpler} model cross-validates better than {richer}, so it was taken. Give model={name} to fit that one.": "{simpler} 模型的交叉验证优于 {richer}，因此采用了它。要拟合后者，请给出 model={name}。"
"The earlier calibration holds these runs already, so they were not fitted again: {runs}.": 先前的标定已包含这些试验，因此没有再次拟合：{runs}。
"The {model} model is neither fitted to nor driven by: {names}.": "{model} 模型既不拟合这些通道，也不以它们为输入：{names}。"
"The settings of {groups} do not apply to these stages, which have their own method: {stages}.": "{groups} 的设置不适用于这些有自己方法的阶段：{stages}。"
"optimizer={name} does not apply to these stages, which fit by gradient: {stages}.": optimizer={name} 不适用于这些按梯度拟合的阶段：{stages}。
The Markov chains have not converged (R-hat {r_hat}, {count} effective samples), so the intervals are Laplace's. Raise uncertainty.steps.: 马尔可夫链未收敛（R-hat {r_hat}，有效样本 {count} 个），区间改用拉普拉斯近似。请增大 uncertainty.steps。
"{metric}: target {target}, fitted {value}, which misses it.": "{metric}：目标 {target}，拟合值 {value}，未达到目标。"
"{metric}: target {target}, fitted {value}.": "{metric}：目标 {target}，拟合值 {value}。"
"{metric}: target {target}; the fitted car does not yield it.": "{metric}：目标 {target}；拟合后的车辆得不出该指标。"
pressure: 胎压
ax: 纵向加速度
ay: 侧向加速度
"No driving stage fits these, so they have no profile: {names}.": 没有行驶阶段拟合这些参数，因此没有它们的剖面似然：{names}。
