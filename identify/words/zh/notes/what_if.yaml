unidentified: 该结果取决于 {names}，而标定未能辨识。
size_unidentified: 标定未能辨识 {names}，因此其大小不确定。
no_interval: 没有区间：不确定度范围内的某些车辆没有该指标。
baseline_lacks: "基准车辆没有该指标：{reason}"
variant_lacks: "改动后的车辆没有该指标：{reason}"
same_road: 新轮胎沿用由原轮胎拟合得到的台架到路面修正系数。
new_road: 原轮胎未经台架测量，因此无法得知台架数据在该路面上的适用程度。
prior_range: 差值可能在 {low} 至 {high} 之间。
prediction: 改动后的车辆是预测结果，没有留出试验加以验证。
no_effect: 在本试验中，该改动不进入 {model} 模型的方程，因此模型无法反映其影响。
fixed_roll: 该 single_track 模型的侧倾特性是拟合得到的常数，无法反映这一影响。model=full 可以。
no_load_transfer: 该 single_track 模型没有横向载荷转移，无法反映 cg_height 的影响。model=full 可以。
no_pressure: 该轮胎模型的力与胎压无关，因此无法反映胎压对附着的影响。需要在多个胎压下测得的魔术公式 6.1 轮胎。
fixed_stiffness: 线性模型中各轴的侧偏刚度不随载荷变化。真实轮胎的侧偏刚度随载荷增大，因此实车的变化通常小于此结果。model=full 计入了这一点。
payload_in_plane: "{model} 模型没有弹簧和横向载荷转移，因此只能反映载荷的部分影响。model=full 可以反映其余部分。"
mass_alone: 质量在质心处改变，转动惯量保持不变。如需在指定位置加载，请在仿真时使用 change.payload。
read_as_step: "{names} 的负号被理解为减量。如需指定负值本身，请写作 change.{name}==-VALUE。"
by_wire: 线控试验表仅针对改动后的车辆。如需与基准车辆比较，请使用 test=drive_step 或 test=drive_sine。
exact: 该车没有不确定的参数，因此区间宽度为零。
some_parameters: 某些参数
rough: 本试验耗时较长，因此区间仅由少量车辆得出，其宽度仅供粗略参考。
heading: 假设分析
baseline: 基准车辆
changed: 改动后
difference: 差值
follows: 随改动而变
intervals: 每个数值下方是由标定得到的 95 % 区间。两辆车使用同一组抽样，因此差值往往比各自的数值更准确。区间不包含模型自身的误差。
sweep: 假设分析：{count} 个方案
variant: 方案
sweep_plot: 各指标相对基准车辆的差值及其 95 % 区间。
failed: 有任务失败。
sweep_cells: 每个数值下方是它相对基准车辆的差值，以及该差值的 95 % 区间。
