name: Cross arms (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
posture: any
poses:
  lift: {head: -6, right foot: [0.1, 0.16, -20]}
  aloof: {torso: 5, head: 26, turn: -0.6, tail: -20, eyes: shut, right foot: [0.34, 0, -30], left foot: [-0.14, 0, 0]}
  swell: {torso: 5, head: 29, turn: -0.6, tail: -20, eyes: shut, right foot: [0.34, 0, -30], left foot: [-0.14, 0, 0], sy: 0.01}
about:
  summary: Crosses the front paws, with the nose in the air.
  purpose: For doubt or refusal. It lasts until it is stopped.
  try:
    - {text: Breathe twice as fast., with: {breath: 1.8}}
  related: [cross_arms, tap_foot]
