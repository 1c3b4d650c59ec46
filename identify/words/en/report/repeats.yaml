heading: Reproducibility
none: 'Not assessed: no test was repeated three times with the same speed, steering and load.'
meaning: The scatter between repeats of one test, and how much of the other side lies within three
  standard deviations of their mean.
count: Repeats
mean: RMS of the mean
deviation: Standard deviation
band: 3-sigma band
inside: Inside the band
drawn: 'The model''s scatter over random roads of class {roughness}, in a wind of {wind} m/s from any
  side with gusts of {gusts} m/s (seed {seed}), and how much of the measurement lies in its band.'
not_drawn: For the model's own scatter over random roads and winds, add monte_carlo.repeats=20. It
  needs the full or the straight-line model.
