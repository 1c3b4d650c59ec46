dead sensor: 传感器失效
never changes: 数值始终不变
left out: 已略去
not used: 未使用
no channel takes this column: 没有通道使用此列
"'{key}' does not apply here": “{key}”在此不适用
"{file}: unused keys: {keys}.": "{file}：未使用的键：{keys}。"
"{file}: these lines are not 'KEY = VALUE', and were not read: {lines}.": "{file}：这些行不是“键 = 值”的形式，未被读取：{lines}。"
