"""Tests of acceleration, road load, braking and economy."""
