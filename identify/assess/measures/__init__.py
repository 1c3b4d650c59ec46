"""Measures of agreement other than accuracy."""
