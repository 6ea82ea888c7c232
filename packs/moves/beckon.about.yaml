name: Beckon
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: pleased
posture: any
poses:
  out: {torso: -4, head: 3, left: [side, 0.84, 0.22, open, -6]}
  come: {torso: 4, head: 5, left: [side, 0.42, -0.02, relaxed, 50]}
about:
  summary: Scoops the air towards the chest.
  purpose: For calling someone over.
  try:
    - {text: Go on for twice as long., with: {times: 4}}
  related: [shoo, wave_hello]
