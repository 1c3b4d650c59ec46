heading: Diagnosis
meaning: One for each cell that did not pass. A suggested value is a lead for the next test, and was
  not applied.
feature: '{feature} is off by {deviation}.'
feature_unreached: '{feature} was measured, but the simulation does not reach it.'
diverged: The simulation diverged, or has no value where the measurement has one.
sign: The two signals mirror each other, so check their sign conventions.
faint: The measured signal is smaller than such a sensor's usual offset, so the error may be the
  sensor's or the road's.
offset: '{share} of the squared error is a constant offset.'
amplitude: '{share} of the squared error is in the amplitude.'
late: '{share} of the squared error is in timing and shape, and the simulation is {lag} ms late.'
early: '{share} of the squared error is in timing and shape, and the simulation is {lag} ms early.'
shape: '{share} of the squared error is in the shape, not in the mean or the amplitude.'
departure: The frequency response departs from {lowest} Hz. It is worst at {frequency} Hz, with
  {gain} times the gain and {phase}° of phase.
explained: 'These parameters would explain it: they remove {share} of the squared error, for an accuracy
  of {accuracy}.'
partly: These parameters would explain only {share} of the squared error, for an accuracy of
  {accuracy}. The rest is noise, or something that the model lacks.
unexplained: 'No fitted parameter explains it: the model lacks something, a stated value is wrong, or
  the measurement is disturbed.'
segment: Searched from {begin} to {end} s.
value: Now
suggested: Would fit
evidence: Its 95 % interval
contradicts: excludes this
allows: includes this
look_alikes: This run cannot tell it from {names}.
brief_explained: '{names} would explain the error.'
brief_partly: '{names} would explain part of the error.'
brief_unexplained: no fitted parameter explains the error.
brief_diverged: the simulation diverged.
brief_sign: the sign seems to be reversed.
brief_faint: the signal is too faint to tell.
brief_offset: the error is mostly an offset.
brief_amplitude: the error is mostly in the amplitude.
brief_timing: the error is mostly in the timing.
brief_shape: the error is mostly in the shape.
see_plot: See the plot.
