"""The road and the weather: grade, friction, unevenness and wind."""
