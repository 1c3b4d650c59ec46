"""The native back end: the step function's jaxpr as compiled C, in batches and with sensitivities.

One drive: jaxpr -> graph -> schedule -> source -> build -> kernel -> engine. The packages `lanes`
and `sensitivities` start from the same graph.
"""
