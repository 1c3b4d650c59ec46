"""The handling tests, one in each file."""
