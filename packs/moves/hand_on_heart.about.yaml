name: Hand on heart
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: loving
posture: any
poses:
  heart: {torso: 3, head: 2, sy: 0.015, right: [chest, 0.3, 0.2, open, 20]}
  moved: {torso: 1, head: -8, sy: 0, right: [chest, 0.3, 0.2, open, 20]}
about:
  summary: Lays a hand on the chest.
  purpose: For thanks, a promise, or being touched.
  try:
    - {text: Hold it longer., with: {hold: 2.5}}
  related: [plead, bow]
