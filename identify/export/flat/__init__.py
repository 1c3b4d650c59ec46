"""The parameters as JSON, CSV or a MATLAB file."""
