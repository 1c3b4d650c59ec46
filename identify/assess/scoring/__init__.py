"""Scores and verdicts for signals and runs, and the matrix that sums them up."""
