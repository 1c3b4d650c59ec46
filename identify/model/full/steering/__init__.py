"""The full vehicle's steering system."""
