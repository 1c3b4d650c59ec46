"""The fit of a vehicle model to driving runs: its likelihood, priors and search."""
