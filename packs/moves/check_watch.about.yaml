name: Check watch
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  shoot: {left: [hip, 0.2, -0.2, fist, 0]}
  wrist: {torso: -3, head: -15, gaze: [0.5, 1], left: [side, 0.5, 0.2, fist, 10, over]}
  up: {torso: 0, head: 1, gaze: [0.4, 0], left: [side, 0.5, 0.2, fist, 10, over], brows: 0.7, mood: concerned}
about:
  summary: Looks at a wrist, then up again.
  purpose: For impatience, or running late.
  try:
    - {text: Hold it longer., with: {hold: 2.2}}
  related: [tap_foot, cross_arms]
