heading: 标定阶段
stage: 阶段
runs: 所用试验
notes: 数据所支持的内容
reused: 输入未变，沿用已有结果
shifts: 道路数据使参数偏离台架值之处
shifts_meaning: 标色的值已超出台架的 95 % 区间：台架与道路结果不一致，或模型缺少某种效应。
rig: 台架
road: 道路
deviations: 标准差倍数
