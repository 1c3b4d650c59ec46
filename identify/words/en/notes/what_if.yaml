# What a changed car is said to show, and what not.
unidentified: It rests on {names}, which the calibration did not identify.
size_unidentified: Its size is uncertain, since the calibration did not identify {names}.
no_interval: It has no interval, since a car within the uncertainty lacks this metric.
baseline_lacks: "The baseline lacks it: {reason}"
variant_lacks: "The changed car lacks it: {reason}"
same_road: The new tyre keeps the belt-to-road factors that were fitted with the old one.
new_road: The old tyre was never measured on a rig, so nothing shows how a rig's data carry over to this road.
prior_range: It may be anywhere from {low} to {high}.
prediction: "The changed car is a prediction: no held-out run shows it."
no_effect: The change does not enter the {model} model's equations in this test, so the model cannot show its effect.
fixed_roll: The single_track model's roll is a fitted constant, so it cannot show this effect. model=full can.
no_load_transfer: The single_track model has no lateral load transfer, so it cannot show what cg_height does. model=full can.
no_pressure: This tyre's forces do not depend on its pressure, so the model cannot show what that does to grip. It needs a Magic Formula 6.1 tyre that was measured at several pressures.
fixed_stiffness: The linear model keeps each axle's cornering stiffness, whatever its load. Real tyres stiffen under load, so a real car usually changes less than this. model=full allows for it.
payload_in_plane: The {model} model has no springs and no lateral load transfer, so it shows only part of what a payload does. model=full shows the rest.
mass_alone: The mass changes at the centre of gravity, and the inertias stay. For a load at a place, simulate with change.payload.
read_as_step: "A minus sign was read as a step down for {names}. For a negative value itself, write change.{name}==-VALUE."
by_wire: The by-wire table is the changed car's alone. To compare it with the baseline, use test=drive_step or test=drive_sine.
exact: The car has no uncertain parameter, so its intervals have no width.
some_parameters: certain parameters
rough: This test is long, so its intervals come from a few cars, and their width is only a rough guide.
heading: What if
baseline: Baseline
changed: Changed car
difference: Difference
follows: follows from the change
intervals: Beneath each number is its 95 % interval from the calibration. Both cars take the same draws, so a difference is often known better than either value. The model's own error is not included.
sweep: What if, over {count} variants
variant: Variant
sweep_plot: Each metric's difference from the baseline, with its 95 % interval.
failed: A job failed.
sweep_cells: Beneath each value is its difference from the baseline, with the 95 % interval of that difference.
