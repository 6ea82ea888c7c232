name: Beckon
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: pleased
posture: any
poses:
  out: {torso: -4, head: 3, left: [side, 0.88, 0.26, open, -16]}
  come: {torso: 4, head: 5, left: [side, 0.36, -0.06, open, 50]}
about:
  summary: Scoops the air towards the chest.
  purpose: For calling someone over.
  try:
    - {text: Go on for twice as long., with: {times: 4}}
  related: [shoo, wave_hello]
