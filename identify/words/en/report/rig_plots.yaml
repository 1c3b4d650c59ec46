choose: Sweeps
key: Dots are measured, and lines simulated. Click a label to hide its curve.
with_key: '{title}. Dots are measured, and lines simulated.'
other_rows: Rows outside the sweeps
slip_angle_sweep: Slip angle sweeps
slip_ratio_sweep: Slip ratio sweeps
travel_sweep: Wheel travel
rack_sweep: Steering
fx_sweep: Longitudinal force
fy_sweep: Lateral force
mz_sweep: Aligning torque
travel_alike: bounce
travel_opposed: roll
travel_alone: one wheel
fy_alike: forces parallel
fy_opposed: forces opposed
fy_alone: force on one wheel
fz: load {level}
inclination: camber {level}
pressure: '{level}'
speed: '{level}'
slip_angle: slip angle {level}
slip_ratio: slip ratio {level}
travel: travel {level}
opposite_travel: opposite travel {level}
rack: rack {level}
fx: Fx {level}
fy: Fy {level}
opposite_fy: opposite Fy {level}
mz: Mz {level}
