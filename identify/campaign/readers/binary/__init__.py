"""Readers of loggers' and simulators' own files."""
