"""The kinematics and compliance (K&C) stage."""

from identify.estimate.stages.kc.stage import read_kc_table

__all__ = ["read_kc_table"]
