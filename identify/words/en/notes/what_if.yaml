# What a changed car is said to show, and what not.
unidentified: It rests on {names}, which the calibration did not identify.
no_interval: It has no interval, since a car within the uncertainty lacks this metric.
baseline_lacks: "The baseline lacks it: {reason}"
variant_lacks: "The changed car lacks it: {reason}"
same_road: The new tyre keeps the belt-to-road factors that were fitted with the old one.
new_road: The old tyre was never measured on a rig, so nothing shows how a rig's data carry over to this road.
