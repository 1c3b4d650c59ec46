"""Fitting a target's simpler model to the calibrated car."""
