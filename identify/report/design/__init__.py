"""The page and the summary of `vehid tune`."""
