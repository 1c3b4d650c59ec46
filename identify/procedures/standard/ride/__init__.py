"""How the body moves on an uneven road."""
