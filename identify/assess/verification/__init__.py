"""Whether the equations are solved correctly."""
