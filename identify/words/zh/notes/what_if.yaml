unidentified: 该结果取决于 {names}，而标定未能辨识。
no_interval: 没有区间：不确定度范围内的某些车辆没有该指标。
baseline_lacks: "基准车辆没有该指标：{reason}"
variant_lacks: "改动后的车辆没有该指标：{reason}"
same_road: 新轮胎沿用由原轮胎拟合得到的台架到路面修正系数。
new_road: 原轮胎未经台架测量，因此无法得知台架数据在该路面上的适用程度。
