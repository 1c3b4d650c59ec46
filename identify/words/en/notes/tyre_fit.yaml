front: "Front: {note}"
rear: "Rear: {note}"
sweeps: "Sweeps found: {sweeps}."
slip_angle_sweeps: "{count} slip-angle"
slip_ratio_sweeps: "{count} slip-ratio"
both_sweeps: "{count} mixed"
no_sweeps: none, only single points
fitted: "Fitted: {group}, {count} of {of} terms."
not_varied: "{note} The test does not vary {held}, so those terms stay."
not_fitted: "Not fitted: {group}. To identify it, {test}."
inclination: inclination
load: load
pressure: pressure
lateral: pure lateral force
lateral_test: sweep slip_angle, free rolling, and log fy
longitudinal: pure longitudinal force
longitudinal_test: sweep slip_ratio at zero slip_angle, and log fx
combined: combined slip
combined_test: sweep slip_ratio at several slip angles
aligning: aligning moment
aligning_test: log mz while slip_angle varies
lever: aligning moment of fx
lever_test: log mz while slip_ratio varies
overturning: overturning moment
overturning_test: log mx
rolling: rolling resistance
rolling_test: log my
range: "{load:.0f} N, {inclination:.1f}° of inclination, 45° of slip and a locked wheel"
physical: The fitted curves are held physical up to {range}.
not_physical: "The fit could not keep the curves physical up to {range}: a bound is missed by {share:.0%} of the load. Check the data, or try another tyre model."
no_radius: "No unloaded_radius is stated: the moment terms refer to {radius:.3f} m."
ripple: In the run '{run}', {ripple:.3g} {unit} RMS of {channel} averages out within a turn of the wheel, as run-out, imbalance and noise do. No steady-state tyre follows that, so the scores leave it out. Without it the error is {rest:.3g} {unit}.
in_table: "In the table: {note}"
radii: From {channels}, the rig gave {names}. The fit misses by {error:.2g} mm RMS.
