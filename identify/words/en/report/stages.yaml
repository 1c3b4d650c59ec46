heading: Stages
stage: Stage
runs: Fitted to
notes: What the data supported
reused: 'reused: its inputs had not changed'
shifts: Values that driving data moved from their rig estimates
shifts_meaning: "A marked value has left the rig's 95 % interval: the rig and the road disagree, or the
  model lacks something."
rig: Rig
road: Road
deviations: Standard deviations
