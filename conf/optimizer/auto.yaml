# The gradient fit, and the hybrid search after it where that fit looks poor.
name: auto
first_horizon: 5.0  # s; the first round restarts the simulation about this often
rounds: 2  # how often the error model is estimated afresh and the fit repeated
iterations: 40  # the most steps in one round
tolerance: 1.0e-4  # a round ends when a step lowers the cost by less than this share
poor_above: 0.1  # a fit looks poor when every channel's error exceeds this share of its signal
sampler: tpe  # or cmaes
trials: 60
searched: 8  # how many parameters, the most influential first
polished: 3  # how many of the best trials start a gradient fit
workers: 1  # trials at a time; with more, the result may vary from one fit to the next
storage: null  # an Optuna storage URL; default: studies.db beside the MLflow store
study: null  # the name by which processes join a study; default: a digest of its inputs
