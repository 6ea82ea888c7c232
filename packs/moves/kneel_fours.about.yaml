name: Kneel (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
posture: standing
poses:
  down: {torso: -40, head: 4, crouch: 0.2, eyes: shut, left foot: [0.4, 0, 0], right foot: [-0.1, 0, -60]}
about:
  summary: Folds the front legs and lowers the head, then gets up.
  purpose: For a king, or a rider.
  try:
    - {text: Hold it longer., with: {hold: 2.9}}
  related: [kneel, bow]
