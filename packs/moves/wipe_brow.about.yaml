name: Wipe brow
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  brow: {head: -4, mood: worried, right: [head, 0.4, -0.2, open, 50]}
  wiped: {torso: 3, head: 5, eyes: shut, mouth: F, mood: concerned, right: [head, 1, -0.14, open, 10]}
  flick: {torso: -2, head: -2, sy: -0.02, mouth: F, mood: pleased, right: [side, 0.56, 0.2, open, -40]}
about:
  summary: Draws a hand across the forehead, and flicks it dry.
  purpose: For heat, hard work or a narrow escape.
  try:
    - {text: Hold it longer., with: {hold: 1.8}}
  related: [pant, sigh]
