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
