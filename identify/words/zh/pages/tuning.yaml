heading: "{name}：设计方案"
source: 用 {model} 模型仿真，起点为 {params}。共尝试了 {count} 个方案。
headline: 已满足的目标：{count} 个中的 {met} 个。
is_design: 该车辆是设计方案，并非测量结果。它未经任何留出试验的验证。
goals: 目标
variables: 设计变量
cautions: 本结果的局限
effects: 各变量的影响
trade_off: 权衡：{goal}
goal: 目标
start: 基准
tuned: 调校后
interval: 95 % 区间
change: 变化
bounds: 边界
front: 最优方案
position: 从下界到上界 [%]
minimise: 最小化
maximise: 最大化
met: 满足
not met: 未满足
not known: 无法判断
within bounds: 在边界内
at lower bound: 位于下界
at upper bound: 位于上界
no effect: 无影响
not modelled: 模型无法体现
about_intervals: 区间来自标定中其他参数的不确定度。它把调校值视为精确值，且未计入模型所忽略的因素。
nothing_else: 其他参数均未改变。
about_trade_off: 每个方案都比前一个更接近 {goal} 的目标，同时尽量少牺牲其他目标。若要选用其中之一，请把它的数值写为目标并重新调校。
about_effects: 每条曲线表示一个变量在其边界内变化，其余变量保持调校值。圆点标出调校值。
reachable_alone: "{goal} 未满足；若不考虑其他目标，则可以满足。"
out_of_reach: "{goal} 未满足。即使没有其他目标，在边界内找到的最接近值也只是 {best}。"
unmoved: "{goal} 未满足：在 {model} 模型中，没有一个变量能改变它。"
not_yielded: "{goal} 未满足，因为调校后的车辆得不出该指标：{reason}"
withheld: 无法判断 {goal} 是否满足，为它调校的数值也没有依据：{reason}
conflict: "{goal} 与 {rivals} 相互冲突：对一方更好的方案对另一方更差。"
idle: "{name} 在其边界内对任何目标都没有影响，因此未作调校。要么边界过窄，要么它对真实车辆也没有影响，要么 {model} 模型无法体现其影响。"
unmodelled: "{name} 未作调校。{reason}"
bounded: "{name} {place}，为 {value}。"
starts_outside: "{name} 的初始值为 {value}，在其边界之外。"
rests_on: "{goal} 取决于 {names}，而标定未能辨识它。请先测量，再采用本方案。"
may_miss: "{goal} 已满足，但其区间超出了目标范围，因此真实车辆可能达不到。"
start_unidentified: 标定未能辨识 {names}，因此从真实车辆到本方案需要多大改动尚不可知。
followers: 与假设分析相同，轮胎特性随新的载荷变化：{names}。
of_start: 关于基准车辆：{note}
in_test: 在 {test} 中：{note}
synthetic: 该车辆是用合成数据标定的，并非真实车辆。
