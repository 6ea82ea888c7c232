name: Kneel
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: standing
poses:
  step: {torso: -5, crouch: 0.08, left foot: [0.26, 0.1, 0]}
  down: {torso: -2, head: 2, dx: -6, crouch: 0.44, left foot: [0.46, 0, 0], right foot: [-0.5, 0, -70], right: [chest, 0.16, 0.26, open, 20], left: [chest, 0.56, 0.62, relaxed, -20]}
  push: {torso: -16, head: 9, crouch: 0.2, left foot: [0.3, 0, 0], right foot: [-0.24, 0, -30]}
about:
  summary: Goes down on one knee, stays a moment, and gets up.
  purpose: For a proposal, a king, or a word with someone small.
  try:
    - {text: Hold it longer., with: {hold: 2.9}}
  related: [bow, plead]
