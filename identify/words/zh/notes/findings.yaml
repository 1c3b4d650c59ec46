clipping: 削顶
dead_sensor: 传感器失效
dropout: 信号丢失
frozen_value: 数值冻结
gap_in_time: 时间间断
held_values: 数值保持
idle_key: “{key}”在此不适用
missing_values: 数值缺失
never_changes: 数值始终不变
repeated_timestamps: 时间戳重复
rows_without_time: 没有时间的行
spare_column: 没有通道使用此列
spikes: 尖峰
stray_last_row: 多余的末行
averaged: 已取平均
dropped: 已舍弃
interpolated: 已插值
interpolated_updates: 已在 {rate:.3g} Hz 的更新之间插值
left_out: 已略去
masked: 已屏蔽
not_used: 未使用
note: "{where}：{fault}，{count} 个采样点，{action}。"
all_channels: 所有通道
