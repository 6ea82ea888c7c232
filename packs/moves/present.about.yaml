name: Present
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [ta_da]
set: any
mood: happy
posture: any
poses:
  gather: {torso: -3, head: -3, left: [chest, 0.2, 0.4, open, 10]}
  show: {torso: 5, head: 3, sy: 0.015, brows: 0.6, tail: -14, left: [side, 0.92, 0.1, open, -16]}
about:
  summary: Sweeps an open arm out to show something.
  purpose: For a slide, a product or a guest.
  try:
    - {text: Hold it longer., with: {hold: 2.5}}
  related: [point, bow]
