kc.load: K&C 台架上零行程处的垂向力
kc.friction: 垂向力迟滞回线的半宽
kc.presliding: 悬架摩擦建立所需的行程
kc.lift_off: 车轮离开台架托盘的下跳行程
damper.gas_force: 减振器静止、零行程处的充气反力
damper.gas_rate: 充气反力随行程的增长率
