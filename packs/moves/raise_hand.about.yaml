name: Raise hand
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  dip: {sy: -0.025, left: [side, 0.3, 0.4, open, 10]}
  up: {torso: 4, head: 4, sy: 0.03, brows: 0.8, left: [side, 0.56, -0.8, open, 6]}
  higher: {torso: 4, head: 4, sy: 0.04, brows: 0.8, left: [side, 0.54, -0.86, open, 10]}
about:
  summary: Puts a hand up as high as it goes.
  purpose: For one who knows the answer, or has a question.
  try:
    - {text: Hold it longer., with: {hold: 2.5}}
  related: [raise_finger, wave_hello]
