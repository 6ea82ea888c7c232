name: Kick (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
mood: determined
posture: standing
poses:
  cock: {fall: -0.1, sy: -0.06, right: [side, 0.4, 0.6, fist, 0], left: [side, 0.4, 0.6, fist, 0]}
  boot: {fall: 0.25, dx: 70, sy: 0.04, right: [side, 0.7, -0.2, fist, 0], left: [side, 0.7, -0.2, fist, 0]}
about:
  summary: Rocks back, and bumps with its base.
  purpose: For a ball, a door or a stone.
  try:
    - {text: Hold it longer., with: {hold: 1.6}}
  related: [kick, hop]
