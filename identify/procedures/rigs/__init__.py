"""Tyre, K&C, damper and steering rigs."""
