"""A drive's sensitivities, for any set of free parameters, without a build for that set.

derivatives -> elimination -> plan -> sweep
"""
