defaults:
  - common
  - optimizer: auto
  - report: default
  - tracking: local
  - _self_

params: null
goals: null
engine: auto
seed: 0
gate: false
