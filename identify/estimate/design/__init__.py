"""Experiment design: which test to run next."""
