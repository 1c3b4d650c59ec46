"""How far the uncertainty of a car's parameters carries into what it predicts."""
