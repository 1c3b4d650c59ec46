"""Tyre models, and the carcass that puts any of them on a wheel."""
