"""Rigs and tests: the inputs that drive each one, and its results."""
