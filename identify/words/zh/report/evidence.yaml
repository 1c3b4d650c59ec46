run: 未评定：{run}，因为{reason}。
signals: 未评定：{run} 中的{signals}，因为{reason}。
at_rest: 试验未激励{signals}时，其误差按传感器噪声评定，不按精度评定。
beyond: '{run} 未激励{signals}，但误差为 {rmse}，而传感器噪声为 {noise}。'
against: '{reason}。均方根误差 {rmse}，噪声 {noise}。'
unscored: 已测量但未评分：{signals}，因为{reason}。
limit: 在 {run} 中，受噪声和振动限制，即使模型完美，精度也只能达到：{signals}。
not_followed: 模型无法跟随下列标定试验：{runs}。试验有误或模型缺少某种效应，两者都可能使拟合失真。
with: '{run}（{signals}）'
at: '{signal} {share}'
within_noise: 在噪声以内
beyond_noise: 超出噪声
