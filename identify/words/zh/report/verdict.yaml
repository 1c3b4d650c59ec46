fitted: '{model} 模型的标定'
scored: '{model} 模型的确认'
profile: 阈值方案：{name}
statement: 在未参与拟合的留出试验中，{count} 个信号有 {passed} 个通过。
no_statement: '没有可评分的留出试验。请至少为一个试验设置 use: validation。'
synthetic: 合成数据：这些记录来自仿真，并非实车测量。
cautions: 注意事项
