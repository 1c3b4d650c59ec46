"""Sampled signals, and the NumPy routines that filter, shift and compare them."""
