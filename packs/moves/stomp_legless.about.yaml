name: Stomp (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
mood: angry
posture: standing
poses:
  high: {sy: 0.05, sx: -0.03, right: [side, 0.5, -0.2, fist, 10], left: [side, 0.5, -0.2, fist, 10]}
  slam: {sy: -0.13, sx: 0.09, right: [side, 0.5, 0.7, fist, -20], left: [side, 0.5, 0.7, fist, -20]}
about:
  summary: Jumps up and slams down, fists clenched.
  purpose: For a tantrum.
  try:
    - {text: Go on for twice as long., with: {times: 4}}
  related: [stomp, hop]
