run: 'Not judged: {run}, as {reason}.'
signals: 'Not judged: {signals} in {run}, as {reason}.'
at_rest: Where a run does not excite {signals}, the error is judged against the sensor's noise, and
  not on accuracy.
beyond: "{run} does not excite {signals}, yet the error is {rmse}, against a sensor's noise of {noise}."
against: '{reason}. RMSE {rmse}, noise {noise}.'
unscored: 'Measured but not scored ({reason}): {signals}.'
limit: In {run}, noise and vibration hold even a perfect model to {signals}.
not_followed: 'The car cannot follow these calibration runs: {runs}. A run is faulty or the model
  lacks something, and either may have bent the fit.'
with: '{run} ({signals})'
at: '{share} in {signal}'
within_noise: within noise
beyond_noise: above noise
