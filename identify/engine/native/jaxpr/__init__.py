"""From JAX's traced program, a jaxpr, to a graph of scalar expressions."""
