"""The pages of the commands other than `fit` and `validate`."""
