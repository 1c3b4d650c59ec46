several: 标准试验
modelled_on: 参照 {standard}。
metric: 指标
key: 键名
four_wheel_steer: 四轮转向
front_steer: 仅前轮转向
log: 记录
settings: 试验设置（国际单位制）
at_least: 不低于 {limit}
at_most: 不高于 {limit}
judged: '{verdict}：{remark}'
