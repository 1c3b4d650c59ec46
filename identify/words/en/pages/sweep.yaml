heading: Sweep
meaning: Ranked by accuracy on calibration runs that were left out of the fit in turn. Validation scores
  are not shown, since a choice made by them would spend the validation set.
campaign: Campaign
rank: Rank
options: Options
model: Model
