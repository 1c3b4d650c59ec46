heading: 重复性
none: 未评估：没有任何试验以相同的车速、转向输入和载荷重复三次。
meaning: 同一试验多次重复之间的离散程度，以及被比较信号落在其均值 ±3 倍标准差之内的比例。
count: 重复次数
mean: 均值的均方根
deviation: 标准差
band: 3σ 带
inside: 带内比例
drawn: 模型在 {roughness} 级随机路面、任意方向 {wind} m/s 的风及 {gusts} m/s 阵风下的离散程度（随机种子 {seed}），以及测量值落在其带内的比例。
not_drawn: 如需模型在随机路面和风下的离散程度，请添加 monte_carlo.repeats=20（需要整车模型或直线行驶模型）。
