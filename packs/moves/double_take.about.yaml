name: Double take
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  away: {torso: 2, head: 3, turn: -1, gaze: [-1, 0], mood: neutral}
  dip: {head: -8, sy: -0.04, eyes: shut}
  stare: {torso: -12, head: 13, sy: 0.04, turn: 0.6, gaze: [1, 0], brows: 1, tail: -24, mood: surprised, right: [side, 0.36, 0.76, open, 30], left: [side, 0.36, 0.76, open, 30]}
about:
  summary: Looks away, then snaps back with wide eyes.
  purpose: For one who is slow to see what is there.
  try:
    - {text: Hold it longer., with: {hold: 2.1}}
  related: [gasp, look_around]
