heading: Identifiability and uncertainty
handling: Handling figures
handling_metrics: At {speed} km/h and about 0.2 g
handling_meaning: A cornering stiffness is that of the axle's two tyres at static load, as they were tested. A
  compliance adds whatever steer effects the model has. The intervals of the compliances and of the
  understeer gradient also allow for tyres that differ by {share} in another test.
cornering_stiffness_front: Front axle cornering stiffness
cornering_stiffness_rear: Rear axle cornering stiffness
understeer_gradient: Understeer gradient
cornering_compliance_front: Front cornering compliance
cornering_compliance_rear: Rear cornering compliance
roll_gradient: Roll gradient
yaw_resonance: Yaw resonance
missing_metrics: 'The runs or the model do not show these figures: {names}.'
correlated_pairs: Correlated parameters
correlation: Correlation
correlated_pair: '{first} and {second} cannot be told apart: {cause}.'
one_speed: all runs are near one speed
no_sideslip: no run measures sideslip
no_roll: no run measures roll
gentle: no run comes near the grip limit
slow_steering: no run steers quickly
in_series: both steer an axle in proportion to its side force, and only a rig parts them
offsets: either offset can explain the same steady error
unknown: they change these runs' signals alike
at_bounds: 'At a bound, where an interval says little: {names}.'
outside_prior: 'Unidentified, yet moved far from the prior to take up error in the model or the road: {names}.'
scorings: 'Calibrations in this store already scored on this validation data: {count}. Data that is
  looked at often is no longer independent.'
first_scoring: No calibration in this store has been scored on this validation data before.
envelope: Calibrated envelope
straight_envelope: Calibrated envelope in a straight line
extrapolation: extrapolation
excess: 'Extrapolation in {run}: {quantity} reaches {reached}; the calibration runs end at {limit}.'
bands: Share of held-out samples inside the 95 % prediction band
bands_meaning: The band holds the parameters' uncertainty and errors like those of the calibration runs.
  Far below 95 %, the run meets an error that they did not show.
profile: Intervals by profile likelihood
mcmc: Intervals by Markov chains
refined: How far this method reached on each side of the fitted value, while the unfitted parameters
  stayed fixed. The 95 % interval under Parameters takes the longer side, and allows for those too.
below: Below
above: Above
chains: Worst R-hat {r_hat}, {effective} effective samples at the least, {acceptance} of steps accepted.
search: Global search
search_improved: '{trials} trials by {sampler}; the result comes from them'
search_confirmed: '{trials} trials by {sampler} found nothing better than the gradient fit'
trial: Trial
best: Best so far
log_cost: log10 of the cost
importance: Importance
cross_validation: Cross-validation
cross_validation_meaning: Accuracy on calibration data that was left out of the fit, part by part. No validation
  run takes part. On a tie, the earlier row is chosen.
mean: Mean
chosen: chosen
