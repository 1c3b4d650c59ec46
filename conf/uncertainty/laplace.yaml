# The inverse of the cost's Hessian at the best fit.
name: laplace
parameters: []  # those to profile; default: every one of the car's that is not unidentified
chains: 4
steps: 3000  # of each chain; the first quarter is left out
