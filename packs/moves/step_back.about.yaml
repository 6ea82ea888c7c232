name: Step back
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: worried
posture: standing
poses:
  lift: {torso: 5, dx: -18, right foot: [-0.22, 0.12, -10], right: [side, 0.3, 0.6, open, 20], left: [side, 0.3, 0.6, open, 20]}
  away: {torso: 9, head: -6, dx: -52, crouch: 0.05, right foot: [-0.5, 0, 0], left foot: [0, 0, 12], tail: 24, right: [chest, 0.34, 0.26, open, 40], left: [side, 0.46, 0.2, open, 40]}
about:
  summary: Backs off a step, and comes forward again.
  purpose: For alarm or distaste.
  try:
    - {text: Hold it longer., with: {hold: 2.2}}
  related: [flinch, stagger]
