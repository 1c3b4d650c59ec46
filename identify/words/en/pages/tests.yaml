several: Standard tests
modelled_on: Modelled on {standard}.
metric: Metric
key: Key
four_wheel_steer: Four-wheel steer
front_steer: Front steer only
log: Log
settings: Settings, in SI
at_least: at least {limit}
at_most: at most {limit}
judged: '{verdict}: {remark}'
simulation: Simulation
simulated: '{title}, simulated'
at_speed: At {speed} km/h.
at_speeds: At {low} to {high} km/h.
signals: Recorded signals
at_fl: Front left
at_fr: Front right
at_rl: Rear left
at_rr: Rear right
at_front: Front axle
at_rear: Rear axle
wheel_speed: Wheel speed
brake_temperature: Disc temperature
friction: Road friction
road_height: Road height
