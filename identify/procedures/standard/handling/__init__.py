"""The handling tests, one to a file."""
