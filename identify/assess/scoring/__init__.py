"""Scores and verdicts: for a signal, a run and a campaign."""
