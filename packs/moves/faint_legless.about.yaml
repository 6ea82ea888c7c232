name: Faint (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
posture: standing
poses:
  swoon: {fall: -0.05, sy: 0.03, mood: eye_roll, right: [side, 0.6, -0.2, open, 20], left: [side, 0.6, -0.2, open, 20]}
  flat: {fall: 1, tail: -80, mood: asleep}
  bump: {fall: 0.9, tail: -80, mood: asleep}
  over: {fall: -0.08, sy: -0.05, mood: worried}
about:
  summary: Sways, topples, lies a moment, and rocks back up.
  purpose: For a shock too great, or any fall.
  try:
    - {text: Hold it longer., with: {hold: 2.7}}
  related: [faint, sleep]
