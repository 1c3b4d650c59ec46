in_file: "{file}：{note}"
unused_keys: 未使用的键：{keys}。
unused_channels: 未使用的通道：{channels}。
stray_lines: 这些行不是“键 = 值”的形式，未被读取：{lines}。
no_section: 文件没有 [{section}]。若文件被截断，请重新复制。
no_curve: 数据中没有 {channel} 的纯滑移曲线，采用典型曲线。
no_trail: 文件未给出拖距，采用典型值。
rating_only: 文件只给出尺寸和承载能力，曲线为典型曲线。
read_as: 按魔术公式 {version} 读取，未使用：{keys}。
keys_in: "[{section}] {keys}"
no_value: "{key}（没有数值）"
table: 数表 [{section}]
no_effect: 文件未给出{effect}，采用典型轮胎的值。
longitudinal_force: 纵向力
lateral_force: 侧向力
aligning_moment: 回正力矩
combined_fx: 联合滑移下 fx 的损失
combined_fy: 联合滑移下 fy 的损失
longitudinal_relaxation: 纵向松弛
lateral_relaxation: 侧向松弛
vertical_stiffness: 垂向刚度
