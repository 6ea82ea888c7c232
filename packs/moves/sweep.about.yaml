name: Sweep
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [mop]
set: any
posture: standing
poses:
  back: {torso: -9, head: -8, dx: -6, crouch: 0.04, gaze: [0.6, 1], right: [chest, 0.2, 0.5, grip, 0], left: [chest, 0.2, 0.8, grip, 0]}
  brush: {torso: -16, head: -8, dx: 10, crouch: 0.04, gaze: [0.6, 1], right: [chest, 0.44, 0.52, grip, 0], left: [chest, 0.62, 0.72, grip, 0]}
about:
  summary: Works a broom with both hands.
  purpose: For sweeping, mopping or raking.
  try:
    - {text: Go on for twice as long., with: {times: 6}}
  related: [dig, stir]
