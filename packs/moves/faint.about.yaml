name: Faint
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [fall_over, collapse, swoon]
set: any
posture: standing
poses:
  swoon: {torso: 6, head: 14, fall: 0.03, mood: eye_roll, right: [head, 0.1, -0.18, open, 50], left: [side, 0.4, 0.8, relaxed, 0]}
  flat: {fall: 1, left foot: [0.04, 0, 0], tail: -92, mood: asleep, right: [chest, 0.02, 1, open, 0], left: [chest, 0.04, 1, open, 0]}
  bump: {fall: 0.97, left foot: [0.4, 0.14, 0], tail: -92, mood: asleep, right: [chest, 0.5, 0.8, open, 0], left: [chest, 0.6, 0.7, open, 0], head: -8, right foot: [0.3, 0.1, 0]}
  sit: {fall: 0.97, torso: -80, head: -4, left foot: [0, 0.25, 0], right foot: [0, 0.18, 0], tail: -30, mood: worried, right: [chest, -0.5, 0.6, relaxed, 0], left: [chest, -0.5, 0.6, relaxed, 0]}
  squat: {torso: -30, head: 16, dx: -10, crouch: 0.5, mood: worried, right: [chest, 0.6, 0.6, relaxed, 0], left: [chest, 0.6, 0.6, relaxed, 0]}
about:
  summary: Sways, falls flat on the back, lies a moment, and gets up.
  purpose: For a shock too great, or any fall.
  try:
    - {text: Hold it longer., with: {hold: 2.7}}
  related: [stagger, trip, sleep]
