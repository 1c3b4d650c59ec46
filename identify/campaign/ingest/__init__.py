"""From a file's columns to a run's channels: mapping, clocks and cleaning."""
