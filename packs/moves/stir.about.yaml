name: Stir
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [mix]
set: any
posture: any
poses:
  near: {torso: -5, head: -12, gaze: [0.6, 1], right: [chest, 0.62, 0.34, grip, -40], left: [chest, 0.46, 0.7, grip, 0]}
  far: {torso: -7, head: -12, gaze: [0.6, 1], right: [chest, 0.9, 0.4, grip, -14], left: [chest, 0.46, 0.7, grip, 0]}
about:
  summary: Stirs a pot, round and round.
  purpose: For cooking.
  try:
    - {text: Go on for twice as long., with: {times: 6}}
  related: [sweep, rub_belly]
