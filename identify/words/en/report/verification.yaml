heading: Verification
meaning: Whether the equations are solved correctly. No measured response enters it.
halving: Halving the time step of {step} ms
change: RMS change (limit {limit})
gains: Steady gains against linear theory, per degree of {steering}
speed: Speed
simulated: Simulated
theory: Theory
scale: Scale
scale_meaning: A deviation is simulated less theory, over the scale. Sideslip is the difference of
  two terms that cancel at one speed, so its scale is the larger of them. Roll's is at
  least 1 deg/g.
deviation: Deviation (limit {limit})
no_gains: 'Not compared: this model does not steer, or the car is near its critical speed at 50 km/h already.'
