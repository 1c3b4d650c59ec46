memory: 0.6  # s, of the disturbance by which residuals are weighted
floor: 0.015  # the least error, as a share of the signal
growth: 0.5  # the largest share of the errors' variance that may grow with lateral acceleration
shared: 0.1  # the variance of the errors that all segments share, over that of one segment's own
drop_channel: true  # leave a channel out where cross-validation then clearly improves
