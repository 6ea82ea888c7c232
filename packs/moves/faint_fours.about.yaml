name: Faint (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
posture: standing
poses:
  swoon: {torso: 6, head: 30, dx: -10, mood: eye_roll}
  flat: {crouch: 0.62, head: -36, sy: -0.05, tail: 50, left ear: 20, right ear: 20, left foot: [0.7, 0, 0], right foot: [0.8, 0, 0], mood: asleep}
about:
  summary: Sways, flops on its belly, lies a moment, and gets up.
  purpose: For a shock too great, or any fall.
  try:
    - {text: Hold it longer., with: {hold: 2.7}}
  related: [faint, sleep]
