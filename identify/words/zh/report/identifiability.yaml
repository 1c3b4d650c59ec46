heading: 可辨识性与不确定度
handling: 操稳指标
handling_metrics: 车速 {speed} km/h，约 0.2 g
handling_meaning: 侧偏刚度为该轴两条轮胎在静载下、试验当时的刚度；侧偏柔度还包含模型所具有的附加转向效应。侧偏柔度和不足转向梯度的区间另计入了轮胎状态在不同试验间 {share} 的差异。
cornering_stiffness_front: 前轴侧偏刚度
cornering_stiffness_rear: 后轴侧偏刚度
understeer_gradient: 不足转向梯度
cornering_compliance_front: 前轴侧偏柔度
cornering_compliance_rear: 后轴侧偏柔度
roll_gradient: 侧倾梯度
yaw_resonance: 横摆共振频率
missing_metrics: 试验数据或模型不足以给出以下指标：{names}。
correlated_pairs: 高度相关的参数
correlation: 相关系数
correlated_pair: '无法区分 {first} 与 {second}：{cause}。'
one_speed: 所有工况的车速都相近
no_sideslip: 没有工况测量质心侧偏角
no_roll: 没有工况测量侧倾
gentle: 没有工况接近附着极限
slow_steering: 没有快速转向的工况
in_series: 两者都使车轴产生与侧向力成正比的转角，只有台架试验能将其分开
offsets: 任一零偏都能解释同一稳态误差
unknown: 两者对这些工况信号的影响相同
at_bounds: '位于边界、置信区间意义有限的参数：{names}。'
outside_prior: '未能辨识，却因吸收模型或路面误差而远离先验的参数：{names}。'
scorings: '本库中已有 {count} 次标定在此验证数据上评分。反复查看的数据不再独立。'
first_scoring: 本库中此前没有标定在此验证数据上评分。
envelope: 已标定的工况范围
straight_envelope: 直线行驶时已标定的工况范围
extrapolation: 外推
excess: '{run} 属于外推：{quantity}达到 {reached}，而标定工况为 {limit}。'
bands: 验证样本落在 95 % 预测带内的比例
bands_meaning: 预测带包含参数的不确定度以及与标定工况相当的误差。比例远低于 95 % 说明该工况出现了标定工况中没有的误差。
profile: 轮廓似然置信区间
mcmc: 马尔可夫链置信区间
refined: 此方法在拟合值两侧所达到的距离，未参与拟合的参数保持不变。95 % 区间以参数表为准：它取较长的一侧，并计入未拟合参数的不确定性。
below: 下侧
above: 上侧
chains: 最差 R-hat 为 {r_hat}，有效样本至少 {effective} 个，接受率 {acceptance}。
search: 全局搜索
search_improved: '{sampler} 共 {trials} 次试算，结果来自这些试算'
search_confirmed: '{sampler} 共 {trials} 次试算，未找到优于梯度拟合的结果'
trial: 试算
best: 当前最优
log_cost: 代价的常用对数
importance: 重要性
cross_validation: 交叉验证
cross_validation_meaning: 轮流不参与拟合的标定工况上的精度，不使用任何验证工况。持平时选用靠前的一行。
mean: 平均
chosen: 选用
