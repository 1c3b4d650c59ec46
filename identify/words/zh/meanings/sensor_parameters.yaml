sensor.offset: 真值为零时 {channel} 传感器的读数
sensor.delay: '{channel} 传感器的延迟'
sensor.position_x: 未给定位置时，{channel} 传感器在质心前方的距离
sensor.position_z: 未给定位置时，{channel} 传感器在质心上方的距离
sensor.position_error: '{channel} 传感器在其给定位置前方的距离'
ay.gain: ay 传感器读数与真值之比：含标度误差和弯道横坡
road_wheel_angle.gain: 记录的前轮转角与真值之比。它常由转向盘转角除以名义传动比得到
vy.misalignment: 直线行驶时侧向速度传感器读出的侧偏角
sensors.height: 传感器高出其给定位置的距离
