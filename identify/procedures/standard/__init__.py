"""The standard tests: how each is driven, and the metrics that are read from its log."""
