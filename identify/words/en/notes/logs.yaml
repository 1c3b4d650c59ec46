# What was found in a log's columns and timestamps, and what was done about it.
several_clocks: the table has several time columns
timed_by: timed by '{column}'
rounded_timestamps: rounded timestamps
evenly_spaced: spaced evenly at {rate:.5g} Hz
empty_column: the column is empty
# Whether gravity was taken out of ay.
level_ay: "ay agrees with the car's path as it is, so no gravity was taken out of it. To overrule that, give the channel 'frame: body' in a campaign."
body_ay: "ay exceeds what the car's path needs by the gravity that roll adds, so that was taken out. To overrule that, give the channel 'frame: level' in a campaign."
assumed_body_ay: "ay was taken as read by a sensor on the body, so the gravity that roll adds was taken out. If it holds none, give the channel 'frame: level'."
assumed_level_ay: "ay was taken as logged. If a sensor on the body read it, it holds gravity through roll: evaluate a campaign to take that out."
# Notes on a tyre file.
range_without_nominal: "{low} to {high} leaves out the tyre's own nominal state, so a typical range is used instead."
pressure_outside_range: INFLPRES lies outside PRESMIN to PRESMAX, so the forces are those at the nearer limit.
progression_limited: Q_FZ2 is outside the range that the vertical spring can follow, so the nearer limit is used.
from_campaign: the file gives no {key}, so the campaign's {value:g} {unit} is used.
radius_from_size: the file gives no UNLOADED_RADIUS, so {value:.4g} m is used, from its rim radius, width and aspect ratio.
