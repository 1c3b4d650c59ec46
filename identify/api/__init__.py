"""The Python interface. Its public names are gathered in the package `vehid`."""
