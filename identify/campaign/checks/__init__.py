"""Checks of loaded runs: wrong signs and units, reversing, and copies of a run."""
