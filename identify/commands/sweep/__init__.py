"""Sweeps, which `-m` starts."""
