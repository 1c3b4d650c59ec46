"""The physics: pure JAX functions in SI units and ISO 8855 axes."""

from identify.deferred import configure_jax

# Sensitivities summed over thousands of steps lose their meaning in single precision.
configure_jax("jax_enable_x64", True)
