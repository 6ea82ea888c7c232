name: Salute
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: determined
posture: any
poses:
  dip: {torso: -3, sy: -0.02}
  brow: {torso: 4, head: 4, sy: 0.025, tail: -20, right: [head, 0.72, -0.17, open, 20], left: [chest, 0, 1, fist, 0]}
  cut: {torso: 3, head: 3, right: [side, 0.6, -0.1, open, 0]}
about:
  summary: Stands straight, and snaps a hand to the brow.
  purpose: For taking an order.
  try:
    - {text: Hold it longer., with: {hold: 2.3}}
  related: [bow, raise_hand]
