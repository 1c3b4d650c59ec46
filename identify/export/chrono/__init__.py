"""Project Chrono."""
