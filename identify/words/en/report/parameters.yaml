heading: Parameters
meaning: "The status compares a parameter's interval with its prior's: identified when under 0.3 of it,
  weak when under 0.8. An unidentified value is mostly the prior, not a measurement."
value: Value
interval: 95 % interval
status: Status
source: From
identified: identified
weak: weak
unidentified: unidentified
fixed: fixed
count: '{count} parameters'
