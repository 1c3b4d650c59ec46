"""The longitudinal stage."""
