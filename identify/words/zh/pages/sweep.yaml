heading: 批量对比
meaning: 按轮流不参与拟合的标定工况上的精度排序。不显示验证得分，因为据此做选择会使验证集失去独立性。
campaign: 试验集
rank: 名次
options: 选项
model: 模型
job: 任务
held_out_meaning: 按同一试验集上各任务均已评定的留出信号的平均精度排序。用于挑选参数的试验不再是独立的检验。
held_out: 留出精度
worst: 最差信号
some_failed: '{count} 个任务中有 {failed} 个失败，未参与排序。'
failed: 失败的任务
