range: '{low}～{high}'
pass: 通过
trend: 趋势一致
fail: 不通过
not judged: 未评定
not validated: 未经确认
run: 试验
signal: 信号
signals: 绘制：
contents: 目录
verdict: 结论
unit: 单位
parameter: 参数
file: 文件
use: 用途
validation: 留出
calibration: 标定
table: 数表
