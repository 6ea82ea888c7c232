name: Kick
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: determined
posture: standing
poses:
  cock: {torso: -9, head: 2, crouch: 0.04, right foot: [-0.55, 0.3, -50], right: [chest, 0.5, 0.6, fist, 0], left: [chest, -0.3, 0.8, fist, 0]}
  boot: {torso: 12, head: -10, dx: 10, right foot: [0.9, 0.62, 50], right: [chest, -0.55, 0.7, fist, 0], left: [side, 0.7, 0.3, fist, 0]}
about:
  summary: Draws a leg back, and swings it through.
  purpose: For a ball, a door or a stone.
  try:
    - {text: Hold it longer., with: {hold: 1.6}}
  related: [stomp, cycle_attack]
