range: '{low} to {high}'
pass: pass
trend: trend
fail: fail
not judged: not judged
not validated: not validated
run: Run
signal: Signal
signals: 'Plot:'
contents: Contents
verdict: Verdict
unit: Unit
parameter: Parameter
file: File
use: Use
validation: held out
calibration: calibration
table: table
