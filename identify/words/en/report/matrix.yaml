heading: Credibility matrix
validation: 'Predictability: held-out runs'
calibration: 'Representativeness: calibration runs, which prove nothing by themselves'
manoeuvre: Manoeuvre
level: Peak ay
better: ▲ better
worse: ▼ worse
same: = same
points: '{points} points against the baseline'
baseline: Against the baseline {name}, {better} held-out signals are better, {same} the same and
  {worse} worse.
baseline_saw: The baseline was fitted to {runs}, so those do not count.
method: Each cell gives the accuracy, 1 − RMSE / RMS of the measurement, of its row's worst run.
  A sensor's offset and a level such as the mean speed do not count as signal. A cell
  passes with {accuracy} or more, a Theil U under {theil_u} and every feature within {features}.
  With the Theil U alone, it shows the trend.
