heading: What this model may be used for
unverified: 'Verification failed for {signals}: the simulation itself is in doubt there, whatever the
  scores say.'
nothing: No held-out run on the road was scored, so nothing shows that this model predicts how the
  car drives.
in: In {where}, it {clauses}.
at: '{manoeuvre} ({levels} g at {speeds})'
pass: may be used for {signals}
trend: shows only the trend of {signals}
fail: must not be used for {signals}
not judged: could not be judged for {signals}
at_rest: was not put to the test for {signals}
doubted: is not verified for {signals}
limits: The held-out runs reach {ay} g, at {speeds}. Nothing is shown for harder cornering, other
  speeds, other manoeuvres or other signals.
no_other: Nothing is shown for other manoeuvres or other signals.
rigs: On the rigs, {passed} of {count} held-out cells pass.
