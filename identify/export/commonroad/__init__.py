"""CommonRoad's vehicle models."""
