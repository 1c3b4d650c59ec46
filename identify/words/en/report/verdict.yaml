fitted: Calibration of the {model} model
scored: Validation of the {model} model
profile: 'thresholds: {name}'
statement: '{passed} of {count} held-out signals pass, in runs that the fit never saw.'
no_statement: "No held-out run was scored. Give at least one run 'use: validation'."
synthetic: 'Synthetic data: these logs were simulated, not measured on a car.'
cautions: Cautions
