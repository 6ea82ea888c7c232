name: Raise finger
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  dip: {torso: -3, head: -6, sy: -0.025, left: [side, 0.3, 0.4, fist, 0]}
  up: {torso: 4, head: 5, sy: 0.025, brows: 1, tail: -20, mood: happy, left: [side, 0.56, -0.26, point, 14]}
about:
  summary: One finger shoots up.
  purpose: For an idea, or a point worth noting.
  try:
    - {text: Hold it longer., with: {hold: 2.3}}
  related: [raise_hand, think]
