"""A synthetic campaign from a random seed: rig tests and driving runs of an invented car."""
