heading: 诊断
meaning: 针对每个未通过的单元格。建议值仅为后续试验提供线索，并未应用到模型。
feature: '{feature}偏差为 {deviation}。'
feature_unreached: 实测得到了{feature}，但仿真未能得到。
diverged: 仿真发散，或在有实测值之处没有数值。
sign: 两个信号互为镜像，请检查符号约定。
faint: 实测信号小于此类传感器的常见零偏，误差可能来自传感器或路面。
offset: 平方误差的 {share} 来自恒定偏移。
amplitude: 平方误差的 {share} 来自幅值。
late: 平方误差的 {share} 来自时序和波形，仿真滞后 {lag} ms。
early: 平方误差的 {share} 来自时序和波形，仿真超前 {lag} ms。
shape: 平方误差的 {share} 来自波形，而非均值或幅值。
departure: 频率响应自 {lowest} Hz 起出现偏离，在 {frequency} Hz 处最严重：增益比 {gain}，相位差 {phase}°。
explained: 下列参数可以解释该误差：可消除 {share} 的平方误差，精度可达 {accuracy}。
partly: 下列参数只能解释 {share} 的平方误差，精度可达 {accuracy}。其余来自噪声或模型未包含的因素。
unexplained: 没有任何已拟合的参数能解释该误差：模型缺少某种效应、某个给定值有误，或测量受到干扰。
segment: 搜索区间为 {begin}～{end} s。
value: 当前值
suggested: 建议值
evidence: 标定的 95 % 区间
contradicts: 不含该值
allows: 包含该值
look_alikes: 本次试验无法将其与 {names} 区分。
see_plot: 查看曲线。
