"""Loads a campaign file and its logs as runs in SI units and ISO 8855 axes."""
