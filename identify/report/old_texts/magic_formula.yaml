# The Magic Formula's coefficients, most of which are a quantity and what it varies with.
"Factor on {Quantity}": "{Quantity}的缩放系数"
"Least {Quantity}": 最小{Quantity}
"Greatest {Quantity}": 最大{Quantity}
"{Quantity} with {Cause}": "{Quantity}随{Cause}的变化"
"{Quantity}, with {Cause}": "{Quantity}随{Cause}的变化"
"{Quantity}, exponent of {Cause}": "{Quantity}随{Cause}变化的指数"
"{Quantity}, left against right": "{Quantity}的左右不对称"
"{Quantity}, driving against braking": "{Quantity}的驱动与制动不对称"
"{Quantity} per radius": "{Quantity}与半径之比"
"Shape of {Quantity}": "{Quantity}的形状因子"
"Curvature of {Quantity}": "{Quantity}的曲率因子"
"Slope of {Quantity}": "{Quantity}的斜率"
"Shift of {Quantity}": "{Quantity}的偏移"
"Horizontal shift of {force}": "{force} 的水平偏移"
"Vertical shift of {force}": "{force} 的垂直偏移"
"mx from {Causes}": "{Causes}引起的 mx"
"{force} shape": "{force} 形状因子"
"{force} friction": "{force} 附着系数"
"{force} curvature": "{force} 曲率因子"
"{force} horizontal shift": "{force} 水平偏移"
"{force} vertical shift": "{force} 垂直偏移"
"inclination in {force}": "{force} 中侧倾角项"
Speed of the test: 试验速度
nominal load: 额定载荷
load squared: 载荷平方
inclination squared: 侧倾角平方
absolute inclination: 侧倾角绝对值
pressure squared: 胎压平方
speed to the fourth: 车速四次方
that: 该项
that loss: 该损失
that lever: 该力臂
the trail: 拖距
trail: 拖距
pneumatic trail: 轮胎拖距
residual moment: 残余回正力矩
the residual moment: 残余回正力矩
cornering stiffness: 侧偏刚度
camber stiffness: 外倾刚度
camber moment: 外倾力矩
longitudinal friction: 纵向附着系数
lateral friction: 侧向附着系数
rolling resistance: 滚动阻力
longitudinal relaxation length: 纵向松弛长度
lateral relaxation length: 侧向松弛长度
Peak lateral relaxation length: 侧向松弛长度峰值
Longitudinal carcass stiffness: 胎体纵向刚度
Lateral carcass stiffness: 胎体侧向刚度
Carcass, lengthwise: 胎体纵向刚度
Carcass, sideways: 胎体侧向刚度
slip angle's effect on fx: 侧偏角对 fx 影响
slip ratio's effect on fy: 滑移率对 fy 影响
fy induced by slip ratio: 滑移率诱导的侧向力
induced fy: 诱导侧向力
Fading of induced fy with slip angle: 诱导侧向力随侧偏角的衰减
the lever of fx: 纵向力力臂
Lever of fx: 纵向力力臂
Loss of fx to slip angle: 侧偏角造成的 fx 损失
Loss of fy to slip ratio: 滑移率造成的 fy 损失
Shift of slip angle in that loss: 该损失中侧偏角的偏移
Peak cornering stiffness per nominal load: 侧偏刚度峰值与额定载荷之比
Load of that peak, per nominal load: 该峰值处的载荷与额定载荷之比
Load of the peak: 峰值处的载荷
Load of its peak: 其峰值处的载荷
cornering stiffness over load: 侧偏刚度—载荷曲线
That slope from the slope of fy: 该斜率中来自 fy 斜率的部分
its load term: 其载荷项
its fy term: 其 fy 项
Its inclination term: 其侧倾角项
mx from load, fy and inclination together: 载荷、fy 和侧倾角共同引起的 mx
mx from fy, whatever the load: 与载荷无关、由 fy 引起的 mx
