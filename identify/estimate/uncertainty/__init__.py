"""Intervals beyond Laplace's approximation."""
