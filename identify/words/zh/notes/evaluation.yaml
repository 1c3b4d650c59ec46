from_log: 来自记录 {file}
from_campaign: 来自试验方案 {name}
from_synthetic_campaign: 来自试验方案 {name}（合成数据）
no_test: 这些试验没有指明标准试验：{runs}。
guessed: 各列按名称识别：{columns}。
column_as: “{column}”作为 {channel}
dead_repeat: 某次重复试验中读数始终不变
short_repeat: 某次重复试验只覆盖其余试验的一部分
repeat_lacks_it: 某次重复试验缺少该信号
no_unit: 其数据列未注明单位
