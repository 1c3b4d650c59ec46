heading: 参数
meaning: 状态依据参数区间与先验区间的宽度之比：小于 0.3 为已辨识，小于 0.8 为弱辨识。未辨识的值主要来自先验，而非测量。
value: 数值
interval: 95 % 区间
status: 状态
source: 来源
identified: 已辨识
weak: 弱辨识
unidentified: 未辨识
fixed: 固定
count: '{count} 个参数'
