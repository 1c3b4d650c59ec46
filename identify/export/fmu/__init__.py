"""A co-simulation FMU."""
