"""Writes a calibrated car for other simulators, with one module or package for each."""
