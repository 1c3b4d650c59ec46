heading: 'Which test to run next: {campaign}'
synthetic: This campaign's data is synthetic.
meaning: Ranked by how many times each test would halve the weak intervals, all together. A manoeuvre is
  simulated with this campaign's sensors and errors, and links to its speed and steering. A rig is taken to
  have a typical accuracy. Whether a manoeuvre is safe on your track is yours to judge.
test: Test
score: Halvings
gains: Parameters that gain, and what is left of their intervals
sweep: Sweep from 0.2 to 3 Hz at {speed} km/h, {g} g
step_steer: Step steer at {speed} km/h, {g} g
ramp_steer: Ramp steer at {speed} km/h, to {g} g
slalom: Slalom at 0.4 Hz and {speed} km/h, {g} g
on_centre: Weave at 0.2 Hz and {speed} km/h, {g} g
brake_in_turn: Braking in a turn from {speed} km/h, {g} g
wheel_scales: Weigh each wheel
inertia_rig: Inertia rig
kc_rig: K&C rig
damper_rig: Damper rig
steering_rig: Steering rig
tyre_rig: Tyre rig
