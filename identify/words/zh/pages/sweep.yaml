heading: 批量对比
meaning: 按轮流不参与拟合的标定工况上的精度排序。不显示验证得分，因为据此做选择会使验证集失去独立性。
campaign: 试验集
rank: 名次
options: 选项
model: 模型
