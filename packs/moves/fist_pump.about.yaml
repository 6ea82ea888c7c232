name: Fist pump
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: happy
posture: any
poses:
  high: {torso: 4, head: 6, sy: 0.025, left: [side, 0.56, -0.44, fist, 10]}
  yank: {torso: -8, head: -7, crouch: 0.02, sy: -0.02, eyes: shut, tail: -24, left: [side, 0.4, 0.16, fist, 20]}
about:
  summary: Raises a fist, and yanks it down.
  purpose: For a small victory.
  try:
    - {text: Go on for twice as long., with: {times: 2}}
  related: [cheer, flex]
