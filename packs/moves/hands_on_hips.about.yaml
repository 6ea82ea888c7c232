name: Hands on hips
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  open: {sy: -0.02, right: [side, 0.4, 0.7, fist, 0], left: [side, 0.4, 0.7, fist, 0]}
  plant: {torso: 4, head: 1, sy: 0.015, right: [hip, 0.04, -0.14, fist, -30], left: [hip, 0.04, -0.14, fist, -30]}
  swell: {torso: 5, head: 1, sy: 0.023, right: [hip, 0.04, -0.14, fist, -30], left: [hip, 0.04, -0.14, fist, -30]}
about:
  summary: Plants both fists on the hips, and keeps them there.
  purpose: For a scolding or a hero. It lasts until it is stopped.
  try:
    - {text: Breathe twice as fast., with: {breath: 1.8}}
  related: [cross_arms, flex]
