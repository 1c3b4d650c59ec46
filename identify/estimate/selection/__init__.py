"""The choice of a model and its options, by cross-validation."""
