heading: Sweep
meaning: Ranked by accuracy on calibration runs that were left out of the fit in turn. Validation scores
  are not shown, since a choice made by them would spend the validation set.
campaign: Campaign
rank: Rank
options: Options
model: Model
job: Job
held_out_meaning: Ranked by the mean accuracy of the held-out signals that every job on a campaign was
  judged on. Runs that have served to choose a car no longer test it independently.
held_out: Held-out accuracy
worst: Worst signal
some_failed: '{failed} of {count} jobs failed, and are not ranked.'
failed: Failed jobs
