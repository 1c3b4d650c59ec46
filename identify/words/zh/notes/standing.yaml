failed: 该车辆未通过验证：它不能预测留出的试验。请查看其报告。
not_validated: 该车辆未经验证：没有留出的试验表明它能够预测。
edited: 该车辆未经验证：它在拟合之后被修改过（{names}）。可用 'vehid validate' 对现有参数评分。
other_verdict: 该车辆未通过验证：留出试验的结论为“{verdict}”。
no_checksums: 其文件没有校验和，因此并非所有修改都能被发现。可用 'vehid validate' 对现有参数评分。
typical: 标定记录中没有{aspect}，因此它只是典型车辆的值。
unchecked: 标定记录中没有{aspect}：它由其他参数推得，未经核对。
steering_wheel_angle: 转向盘转角
roll: 侧倾角
steering_torque: 转向盘力矩
steering_gain: 记录的前轮转角是真值的 {gain:.3f} 倍。本车以真实转角为输入，请将该传感器的读数除以此系数。
other_values: 试验方案对 {names} 给出了不同的值；已采用存储的值。
changed_thresholds: 该车辆是在修改过的阈值下通过的：{names}。
failed_verification: 该车辆通过了验证，但其方程求解的校核未通过：{channels}。
design: 该车辆是设计方案，并非测量结果：{names} 由 'vehid tune' 选定。它未经验证。
design_scored: 该车辆是设计方案，并非测量结果：{names} 由 'vehid tune' 选定。只有当这些试验是用按此方案制造的车辆完成时，这些评分才是对它的检验。
baseline_failed: 它所依据的车辆未通过验证。
