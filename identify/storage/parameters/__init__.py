"""`parameters.yaml`: reading, writing and checking it."""
