"""Turns a file's columns into a run's channels: mapping, clocks and cleaning."""
