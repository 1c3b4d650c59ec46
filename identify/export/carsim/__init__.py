"""CarSim."""
