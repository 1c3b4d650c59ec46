"""`vehid tune`: from a stored car and a goals file to a design."""
