# Why a signal or a run is not judged on its accuracy.
no_sample: it has no usable sample
dead: the reading never changes or is only noise, so the sensor is dead or stuck
only_noise: the reading is only noise while the car turns, so the sensor is dead
stuck: the reading is stuck for {seconds:.1f} s
few_rows: only {count} rows can be scored, and {needed} are needed
too_short: only {seconds:.1f} s can be scored, and {needed:g} s are needed
partly: only {percent}% of the run can be scored, and {needed:.0%} is needed
gaps: its gaps hide {share:.0%} of the response
no_response: it holds no response that can be scored
not_predicted: the model does not predict it
zero_slip: the test holds its slip at zero
too_slow: the car is too slow for it to be defined
within_noise: the run does not excite it, and its error is within the sensor's noise
beyond_noise: the run does not excite it, yet its error exceeds the sensor's noise
# What the count of passing signals does not show.
unjudged_signals: 'Signals that could not be judged: {count}.'
unjudged_runs: 'Runs that could not be judged: {count}.'
at_rest: 'Signals at rest, within noise and not counted: {count}.'
not_excited: Hold out a run that excites the car.
# The calibrated envelope.
extrapolation: 'Extrapolation: {quantity} reaches {reached}; the calibration runs end at {limit}.'
speed: speed
ay: lateral acceleration
ax: longitudinal acceleration
frequency: steering frequency
