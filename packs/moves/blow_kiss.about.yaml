name: Blow kiss
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: loving
posture: any
poses:
  kiss: {torso: 3, head: -3, eyes: shut, mouth: F, right: [mouth, 0.04, 0.14, open, 20]}
  send: {torso: -8, head: 9, tail: -16, right: [chest, 1, -0.04, open, -26]}
about:
  summary: Kisses the fingers, and sends it off.
  purpose: For a fond goodbye.
  try:
    - {text: Hold it longer., with: {hold: 2}}
  related: [wave_hello, hand_on_heart]
