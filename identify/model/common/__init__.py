"""Parameters, curves and equations that several models share."""
