"""Keeping, dispatching and running jobs."""
