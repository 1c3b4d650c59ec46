"""The tyre stage."""
