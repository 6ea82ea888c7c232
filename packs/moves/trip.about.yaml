name: Trip
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [stumble]
set: any
posture: standing
poses:
  catch: {torso: -10, head: 10, dx: 10, right foot: [-0.3, 0.14, -40], mood: surprised, right: [chest, 0.4, 0.6, open, 0], left: [chest, 0.4, 0.6, open, 0]}
  lurch: {torso: -38, head: 26, dx: 44, crouch: 0.06, right foot: [-0.6, 0.5, -70], tail: -30, mood: surprised, right: [side, 0.8, -0.3, open, 20], left: [side, 0.9, -0.2, open, 20]}
  save: {torso: -24, head: 16, dx: 56, crouch: 0.22, right foot: [0.6, 0, 0], mood: surprised, right: [side, 0.8, 0.3, open, 20], left: [side, 0.9, 0.3, open, 20]}
  sheepish: {torso: 2, head: -5, dx: 14, right foot: [0.2, 0.08, 0], mood: embarrassed}
about:
  summary: Catches a toe, lurches, and only just stays up.
  purpose: For clumsiness.
  try:
    - {text: Hold it longer., with: {hold: 1.8}}
  related: [stagger, faint]
