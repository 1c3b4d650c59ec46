"""The full vehicle's suspension: kinematics, compliance and force elements."""
