from_log: 来自记录 {file}
from_campaign: 来自试验方案 {name}
from_synthetic_campaign: 来自试验方案 {name}（合成数据）
no_test: 这些试验没有指明标准试验：{runs}。
guessed: 各列按名称识别：{columns}。
column_as: “{column}”作为 {channel}
series: 以下各次试验合为一项：{runs}。
unsettled: 以下试验不含稳态回转，未被采用：{runs}。
other_sensor: 以下试验在有无横摆角速度上与其余试验不同，未被采用：{runs}。
within_bounds: 试验方案只给出了 {names} 的上下限。需要该值的指标按所给数值计算，其置信区间覆盖上下限。给出 params= 或准确值可缩小区间。
other_load: 以下试验的载荷不同，因此各自单列：{runs}。
in_runs: "{runs}：{note}"
settled: "稳态段共 {time:.0f} s，侧向加速度从 {low:.2g} 到 {high:.2g} m/s²。"
slope: "由 {channel} 可见，场地坡度约为 {slope:.1f} %，其影响已扣除。"
slope_unknown: 场地按水平处理。有侧倾角，或同时有侧向加速度与横摆角速度，才能看出坡度。
gravity_unknown: 既无横摆角速度也无侧倾角，侧向加速度按记录值使用。固定在车身上的加速度计读数比轨迹所需大约 5 到 15 %，置信区间已计入这一点。
offsets_unknown: 传感器零偏不确定，置信区间已计入这一点。每次试验前有一段直行，或左右两个方向都做，即可确定零偏。
sideslip_offset: "侧向加速度为零时，质心侧偏角读数比车辆几何关系给出的值大 {offset:+.2f} deg，已作为零偏扣除。"
roll_range: 仅用线性区得到的侧倾梯度不可靠，因此改用全部稳态点拟合。
dead_repeat: 某次重复试验中读数始终不变
short_repeat: 某次重复试验只覆盖其余试验的一部分
repeat_lacks_it: 某次重复试验缺少该信号
no_unit: 其数据列未注明单位
