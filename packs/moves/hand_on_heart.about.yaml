name: Hand on heart
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: loving
posture: any
poses:
  heart: {torso: 3, head: 2, sy: 0.015, right: [across, 0.06, 0.22, open, 24]}
  moved: {torso: 1, head: -8, sy: 0, right: [across, 0.06, 0.22, open, 24]}
about:
  summary: Lays a hand on the chest.
  purpose: For thanks, a promise, or being touched.
  try:
    - {text: Hold it longer., with: {hold: 2.5}}
  related: [plead, bow]
