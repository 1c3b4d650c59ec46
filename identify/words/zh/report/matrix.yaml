heading: 可信度矩阵
validation: 预测能力：留出试验
calibration: 复现能力：标定试验（其本身不能证明预测能力）
manoeuvre: 工况
level: ay 峰值
better: ▲ 变好
worse: ▼ 变差
same: = 持平
points: 相对基线 {points} 个百分点
baseline: 与基线 {name} 相比，留出信号中 {better} 个变好，{same} 个持平，{worse} 个变差。
baseline_saw: 基线曾用 {runs} 拟合，故不计入。
method: 每格为该行最差一次试验的精度，即 1 − 均方根误差 / 实测均方根；传感器零偏和平均车速等恒定水平不计为信号。精度不低于 {accuracy}、Theil U 小于 {theil_u} 且各特征值偏差在 {features} 以内为通过；仅 Theil U 达标为趋势一致。
