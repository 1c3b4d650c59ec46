tyre.LONGVL: 试验速度
tyre.FZMIN: 最小载荷
tyre.FZMAX: 最大载荷
tyre.KPUMIN: 最小滑移率
tyre.KPUMAX: 最大滑移率
tyre.ALPMIN: 最小侧偏角
tyre.ALPMAX: 最大侧偏角
tyre.CAMMIN: 最小侧倾角
tyre.CAMMAX: 最大侧倾角
tyre.LFZO: 额定载荷的缩放系数
tyre.LCX: fx 形状因子的缩放系数
tyre.LMUX: fx 附着系数的缩放系数
tyre.LEX: fx 曲率因子的缩放系数
tyre.LKX: 纵滑刚度的缩放系数
tyre.LHX: fx 水平偏移的缩放系数
tyre.LVX: fx 垂直偏移的缩放系数
tyre.LGAX: fx 中侧倾角项的缩放系数
tyre.LCY: fy 形状因子的缩放系数
tyre.LMUY: fy 附着系数的缩放系数
tyre.LEY: fy 曲率因子的缩放系数
tyre.LKY: 侧偏刚度的缩放系数
tyre.LHY: fy 水平偏移的缩放系数
tyre.LVY: fy 垂直偏移的缩放系数
tyre.LGAY: fy 中侧倾角项的缩放系数
tyre.LTR: 轮胎拖距的缩放系数
tyre.LRES: 残余回正力矩的缩放系数
tyre.LGAZ: mz 中侧倾角项的缩放系数
tyre.LXAL: 侧偏角对 fx 影响的缩放系数
tyre.LYKA: 滑移率对 fy 影响的缩放系数
tyre.LVYKA: 滑移率诱导侧向力的缩放系数
tyre.LS: 纵向力力臂的缩放系数
tyre.LSGKP: 纵向松弛长度的缩放系数
tyre.LSGAL: 侧向松弛长度的缩放系数
tyre.LMX: 翻转力矩的缩放系数
tyre.LVMX: mx 垂直偏移的缩放系数
tyre.LMY: 滚动阻力的缩放系数
tyre.PCX1: fx 的形状因子
tyre.PDX1: 纵向附着系数
tyre.PDX2: 纵向附着系数随载荷的变化
tyre.PDX3: 纵向附着系数随侧倾角平方的变化
tyre.PEX1: fx 的曲率因子
tyre.PEX2: fx 的曲率因子随载荷的变化
tyre.PEX3: fx 的曲率因子随载荷平方的变化
tyre.PEX4: fx 曲率因子的驱动与制动不对称
tyre.PKX1: 纵滑刚度与载荷之比
tyre.PKX2: 纵滑刚度与载荷之比随载荷的变化
tyre.PKX3: 纵滑刚度与载荷之比随载荷变化的指数
tyre.PHX1: fx 的水平偏移
tyre.PHX2: fx 的水平偏移随载荷的变化
tyre.PVX1: fx 的垂直偏移
tyre.PVX2: fx 的垂直偏移随载荷的变化
tyre.RBX1: 侧偏角造成的 fx 损失
tyre.RBX2: 联合滑移下 fx 损失随滑移率的变化
tyre.RCX1: 联合滑移下 fx 损失的形状因子
tyre.REX1: 联合滑移下 fx 损失的曲率因子
tyre.REX2: 联合滑移下 fx 损失的曲率因子随载荷的变化
tyre.RHX1: 联合滑移下 fx 损失的偏移
tyre.PTX1: 纵向松弛长度与半径之比
tyre.PTX2: 纵向松弛长度随载荷的变化
tyre.PTX3: 纵向松弛长度随载荷变化的指数
tyre.QSX1: mx 的垂直偏移
tyre.QSX2: 侧倾角引起的 mx
tyre.QSX3: fy 引起的 mx
tyre.PCY1: fy 的形状因子
tyre.PDY1: 侧向附着系数
tyre.PDY2: 侧向附着系数随载荷的变化
tyre.PDY3: 侧向附着系数随侧倾角平方的变化
tyre.PEY1: fy 的曲率因子
tyre.PEY2: fy 的曲率因子随载荷的变化
tyre.PEY3: fy 曲率因子的左右不对称
tyre.PEY4: fy 曲率因子的左右不对称随侧倾角的变化
tyre.PKY1: 侧偏刚度峰值与额定载荷之比
tyre.PKY2: 侧偏刚度峰值处的载荷与额定载荷之比
tyre.PKY3: 侧偏刚度随侧倾角的变化
tyre.PHY1: fy 的水平偏移
tyre.PHY2: fy 的水平偏移随载荷的变化
tyre.PHY3: fy 的水平偏移随侧倾角的变化
tyre.PVY1: fy 的垂直偏移
tyre.PVY2: fy 的垂直偏移随载荷的变化
tyre.PVY3: fy 的垂直偏移随侧倾角的变化
tyre.PVY4: fy 的垂直偏移随侧倾角和载荷的变化
tyre.RBY1: 滑移率造成的 fy 损失
tyre.RBY2: 联合滑移下 fy 损失随侧偏角的变化
tyre.RBY3: 联合滑移下 fy 损失中侧偏角的偏移
tyre.RCY1: 联合滑移下 fy 损失的形状因子
tyre.REY1: 联合滑移下 fy 损失的曲率因子
tyre.REY2: 联合滑移下 fy 损失的曲率因子随载荷的变化
tyre.RHY1: 联合滑移下 fy 损失的偏移
tyre.RHY2: 联合滑移下 fy 损失的偏移随载荷的变化
tyre.RVY1: 滑移率诱导的侧向力
tyre.RVY2: 诱导侧向力随载荷的变化
tyre.RVY3: 诱导侧向力随侧倾角的变化
tyre.RVY4: 诱导侧向力随侧偏角的衰减
tyre.RVY5: 诱导侧向力的形状因子
tyre.RVY6: 诱导侧向力的斜率
tyre.PTY1: 侧向松弛长度峰值与半径之比
tyre.PTY2: 侧向松弛长度峰值处的载荷与额定载荷之比
tyre.QSY1: 滚动阻力系数
tyre.QSY2: 滚动阻力随 fx 的变化
tyre.QSY3: 滚动阻力随车速的变化
tyre.QSY4: 滚动阻力随车速四次方的变化
tyre.QBZ1: 拖距的斜率
tyre.QBZ2: 拖距的斜率随载荷的变化
tyre.QBZ3: 拖距的斜率随载荷平方的变化
tyre.QBZ4: 拖距的斜率随侧倾角的变化
tyre.QBZ5: 拖距的斜率随侧倾角绝对值的变化
tyre.QBZ9: 残余回正力矩的斜率
tyre.QBZ10: 残余回正力矩的斜率中来自 fy 斜率的部分
tyre.QCZ1: 拖距的形状因子
tyre.QDZ1: 拖距与半径之比
tyre.QDZ2: 拖距随载荷的变化
tyre.QDZ3: 拖距随侧倾角的变化
tyre.QDZ4: 拖距随侧倾角平方的变化
tyre.QDZ6: 残余回正力矩
tyre.QDZ7: 残余回正力矩随载荷的变化
tyre.QDZ8: 残余回正力矩随侧倾角的变化
tyre.QDZ9: 残余回正力矩随侧倾角和载荷的变化
tyre.QEZ1: 拖距的曲率因子
tyre.QEZ2: 拖距的曲率因子随载荷的变化
tyre.QEZ3: 拖距的曲率因子随载荷平方的变化
tyre.QEZ4: 拖距曲率因子的左右不对称
tyre.QEZ5: 拖距曲率因子的左右不对称随侧倾角的变化
tyre.QHZ1: 拖距的偏移
tyre.QHZ2: 拖距的偏移随载荷的变化
tyre.QHZ3: 拖距的偏移随侧倾角的变化
tyre.QHZ4: 拖距的偏移随侧倾角和载荷的变化
tyre.SSZ1: 纵向力力臂与半径之比
tyre.SSZ2: 纵向力力臂随 fy 的变化
tyre.SSZ3: 纵向力力臂随侧倾角的变化
tyre.SSZ4: 纵向力力臂随侧倾角和载荷的变化
tyre.LONGITUDINAL_STIFFNESS: 胎体纵向刚度
tyre.LATERAL_STIFFNESS: 胎体侧向刚度
tyre.PCFX1: 胎体纵向刚度随载荷的变化
tyre.PCFX2: 胎体纵向刚度随载荷平方的变化
tyre.PCFX3: 胎体纵向刚度随胎压的变化
tyre.PCFY1: 胎体侧向刚度随载荷的变化
tyre.PCFY2: 胎体侧向刚度随载荷平方的变化
tyre.PCFY3: 胎体侧向刚度随胎压的变化
tyre.PRESMIN: 最小胎压
tyre.PRESMAX: 最大胎压
tyre.LKYC: 外倾刚度的缩放系数
tyre.LKZC: 外倾力矩的缩放系数
tyre.PPX1: 纵滑刚度随胎压的变化
tyre.PPX2: 纵滑刚度随胎压平方的变化
tyre.PPX3: 纵向附着系数随胎压的变化
tyre.PPX4: 纵向附着系数随胎压平方的变化
tyre.RBX3: 联合滑移下 fx 损失随侧倾角平方的变化
tyre.QSX4: 载荷、fy 和侧倾角共同引起的 mx
tyre.QSX5: QSX4 中载荷项的形状因子
tyre.QSX6: QSX4 中载荷项的斜率
tyre.QSX7: QSX4 中的侧倾角项
tyre.QSX8: QSX4 中 fy 项的形状因子
tyre.QSX9: QSX4 中 fy 项的斜率
tyre.QSX10: 载荷和侧倾角引起的 mx
tyre.QSX11: QSX10 项随载荷变化的斜率
tyre.QSX12: 侧倾角平方引起的 mx
tyre.QSX13: 与载荷无关、由 fy 引起的 mx
tyre.QSX14: fy 和侧倾角引起的 mx
tyre.PPMX1: 侧倾角引起的 mx 随胎压的变化
tyre.PEY5: fy 的曲率因子随侧倾角平方的变化
tyre.PKY4: 侧偏刚度—载荷曲线的形状因子
tyre.PKY5: 侧偏刚度峰值处的载荷随侧倾角平方的变化
tyre.PKY6: 外倾刚度与载荷之比
tyre.PKY7: 外倾刚度与载荷之比随载荷的变化
tyre.PPY1: 侧偏刚度随胎压的变化
tyre.PPY2: 侧偏刚度峰值处的载荷随胎压的变化
tyre.PPY3: 侧向附着系数随胎压的变化
tyre.PPY4: 侧向附着系数随胎压平方的变化
tyre.PPY5: 外倾刚度随胎压的变化
tyre.RBY4: 联合滑移下 fy 损失随侧倾角平方的变化
tyre.QSY5: 滚动阻力随侧倾角平方的变化
tyre.QSY6: 滚动阻力随侧倾角平方和载荷的变化
tyre.QSY7: 滚动阻力随载荷变化的指数
tyre.QSY8: 滚动阻力随胎压变化的指数
tyre.QDZ10: 残余回正力矩随侧倾角平方的变化
tyre.QDZ11: 残余回正力矩随侧倾角平方和载荷的变化
tyre.PPZ1: 拖距随胎压的变化
tyre.PPZ2: 外倾力矩随胎压的变化
