"""Motors, stores of electric energy, and their management."""
