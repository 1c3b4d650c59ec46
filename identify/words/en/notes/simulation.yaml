# Notes on a simulated test, and on runs that a model cannot replay.
source: "Simulated: {model} model from {file}"
typical_powertrain: "The powertrain is a typical {preset}: what the calibration did not find is a prior."
became_full: The {model} model takes no powertrain, so this is the full model with its masses and sizes. Its tyres and suspension are typical, and do not corner as fitted.
beyond_linear: The linear model has no limit of grip, and this drive goes beyond 0.5 g.
no_front_steer: With front steer alone the test cannot be driven. {refusal}
spins: The car spins.
rolls_over: The car rolls over, and the log ends there.
runs_left_out: "The {model} model has no {part}, so these runs were left out: {runs}."
model_lacks: the {model} model has no {part}
not_simulated: it was not simulated
suspension: suspension
powertrain: powertrain
road: road to drive on without road heights or a 'bump'
chassis: steering, suspension or rig parts
rig_parts: rig parts or payloads
