"""Simulation: replays of logs, open-loop inputs, and a driver who follows a plan."""
