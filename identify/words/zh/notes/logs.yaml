several_clocks: 表中有多个时间列
timed_by: 按“{column}”计时
rounded_timestamps: 时间戳经过舍入
evenly_spaced: 已按 {rate:.5g} Hz 等间隔排列
empty_column: 该列为空
level_ay: "ay 本身与车辆轨迹一致，因此未从中扣除重力分量。如需更改，请在试验方案中为该通道写上“frame: body”。"
body_ay: "ay 超出车辆轨迹所需的部分正是侧倾引入的重力分量，因此已将其扣除。如需更改，请在试验方案中为该通道写上“frame: level”。"
assumed_body_ay: "ay 按固定在车身上的传感器处理，已扣除侧倾引入的重力分量。若其中不含重力分量，请为该通道写上“frame: level”。"
assumed_level_ay: ay 按记录值使用。若它来自固定在车身上的传感器，则含有侧倾引入的重力分量，评价试验方案时才会扣除。
range_without_nominal: "{low} 至 {high} 不包含轮胎自身的名义状态，因此改用典型范围。"
pressure_outside_range: INFLPRES 超出 PRESMIN 至 PRESMAX，因此按较近的界限计算轮胎力。
progression_limited: Q_FZ2 超出垂向弹簧所能表示的范围，因此采用较近的界限。
from_campaign: 文件未给出 {key}，采用试验方案中的 {value:g} {unit}。
radius_from_size: 文件未给出 UNLOADED_RADIUS，采用由轮辋半径、宽度和高宽比算得的 {value:.4g} m。
