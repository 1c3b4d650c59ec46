# What `simulate` says of a stored car's validation, and of what its logs never showed.
"This car failed validation: it does not predict its held-out runs. See its report.": 该车辆未通过验证：它不能预测留出的试验。请查看其报告。
"This car is not validated: no held-out run shows that it predicts.": 该车辆未经验证：没有留出的试验表明它能够预测。
"This car is not validated: its file was edited after the fit ({names}). 'vehid validate' scores it as it is.": 该车辆未经验证：其文件在拟合之后被修改过（{names}）。可用 'vehid validate' 对现有参数评分。
"This car did not pass validation: its held-out verdict is '{Verdict}'.": 该车辆未通过验证：留出试验的结论为“{Verdict}”。
Its file has no checksums, so not every edit would show. 'vehid validate' scores it as it is.: 其文件没有校验和，因此并非所有修改都能被发现。可用 'vehid validate' 对现有参数评分。
No calibration log has the {Aspect}, so it is only that of a typical car.: 标定记录中没有{Aspect}，因此它只是典型车辆的值。
"No calibration log has the {Aspect}: it follows from other values, unchecked.": 标定记录中没有{Aspect}：它由其他参数推得，未经核对。
no calibration log has the {Aspect}: 标定记录中没有{Aspect}
the linear model cannot judge a drive near the limit of grip: linear 模型不能评判接近附着极限的行驶
steering-wheel angle: 转向盘转角
steering torque: 转向盘力矩
"The logged road-wheel angle read {gain} times the true one. This car takes the true angle, so divide that sensor's readings by this factor.": 记录的前轮转角是真值的 {gain} 倍。本车以真实转角为输入，请将该传感器的读数除以此系数。
