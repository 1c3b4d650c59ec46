"""CARLA."""
