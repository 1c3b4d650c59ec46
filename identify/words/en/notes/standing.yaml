# What `simulate` and `export` say of a stored car's validation, and of what its logs never showed.
failed: "This car failed validation: it does not predict its held-out runs. See its report."
not_validated: "This car is not validated: no held-out run shows that it predicts."
edited: "This car is not validated: it was edited after the fit ({names}). 'vehid validate' scores it as it is."
other_verdict: "This car did not pass validation: its held-out verdict is '{verdict}'."
no_checksums: Its file has no checksums, so not every edit would show. 'vehid validate' scores it as it is.
typical: No calibration log has the {aspect}, so it is only that of a typical car.
unchecked: "No calibration log has the {aspect}: it follows from other values, unchecked."
steering_wheel_angle: steering-wheel angle
roll: roll
steering_torque: steering torque
steering_gain: "The logged road-wheel angle read {gain:.3f} times the true one. This car takes the true angle, so divide that sensor's readings by this factor."
other_values: The campaign states other values for {names}; the stored ones were used.
changed_thresholds: "This car passed under changed thresholds: {names}."
failed_verification: "This car passed, but the verification of its equations failed: {channels}."
design: "This car is a design, not a measurement: 'vehid tune' chose {names}. It is not validated."
design_scored: "This car is a design, not a measurement: 'vehid tune' chose {names}. These scores test it only if the runs were driven in a car that was built to it."
baseline_failed: The car that it was tuned from failed validation.
