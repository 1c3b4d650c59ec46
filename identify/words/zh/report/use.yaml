heading: 模型的适用范围
unverified: '{signals}未通过数值验证：无论评分如何，相应的仿真结果本身都存疑。'
nothing: 没有可评分的留出道路试验，因此没有证据表明该模型能预测整车行驶特性。
in: 在{where}工况下，模型{clauses}。
at: '{manoeuvre}（{levels} g，{speeds}）'
pass: 可用于预测{signals}
trend: 仅能反映{signals}的趋势
fail: 不得用于预测{signals}
not judged: 的{signals}无法评定
at_rest: 的{signals}未被激励，因而未经检验
doubted: 的{signals}未通过数值验证
limits: 留出试验的侧向加速度最高为 {ay} g，车速为 {speeds}。更剧烈的转向，以及其他车速、工况和信号，均未经确认。
no_other: 其他工况和信号未经确认。
rigs: 台架留出试验的 {count} 项中有 {passed} 项通过。
