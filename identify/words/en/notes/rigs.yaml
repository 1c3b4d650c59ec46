front_axle: Front axle
rear_axle: Rear axle
front_damper: Front damper
rear_damper: Rear damper
steering: Steering
identified: "{part}: the runs gave {names}."
weak: "{part}: they said little of {names}."
not_fitted: "{part}: left as before, with what each would take: {needs}."
need: "{names} ({test})"
poor_fit: "{part}: the fit misses {channel} by {error} RMS. Check the signs, the axle and any values that the campaign states."
angles: measured angles
bounce_test: a bounce test
bounce_and_roll_test: both a bounce and a roll test
steer_test: a steer test
opposed_forces: lateral forces both parallel and opposed
compliance_test: a compliance test in {force}
bounce_with_fz: a bounce test with fz
roll_with_fz: a roll test with fz
into_the_stop: fz measured into the stop
front_assumed: Run '{run}' names no axle, and was taken as the front.
friction: "{part}: friction of {force} was taken out of fz; the springs follow the middle of the loop."
lift_off: "{part}: the wheel stops following the rig at {travel} of rebound, so rows beyond were read as at that travel."
track: "{part}: the slopes were measured, but their reading as {names} rests on an assumed track. State track_{axle} and wheelbase."
no_stop: No stop was met, so {name} was moved beyond the tested travel.
both_axles: Run '{run}' names no axle, and serves both.
at_the_wheel: "Velocity and force were taken at the wheel: a motion ratio belongs in 'scale'."
damper_range: "{part}: measured from {low} to {high}, and continued straight beyond. A gas force of {force} was taken out."
no_bump: "{part}: bump was not measured, and continues the other side's slope."
no_rebound: "{part}: rebound was not measured, and continues the other side's slope."
no_speed: Run '{run}' has no speed, and was taken as at rest.
gearing: "Steering: the rig shows only {arm} / {ratio}. A K&C steer test or driving parts them."
assist_range: "Steering: the assist map was fitted up to {torque:.3g} N m of sensor torque."
no_assist: "Steering: the runs show no assist. If there is none, say 'assist: none'."
no_fade: "Steering: the assist's fade with speed stayed as before; it takes two speeds."
rigid_axle: "{part}: the K&C data show a rigid axle, so it was modelled as one. State suspension_{axle} to choose."
twist_beam: "{part}: the K&C data show a twist beam, so it was modelled as one. State suspension_{axle} to choose."
other_kind: "{part}: it is modelled as {chosen}, but the K&C data suggest {found}. Check suspension_{axle} and track_{axle}."
