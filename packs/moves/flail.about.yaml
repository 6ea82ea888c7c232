name: Flail
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [panic]
set: any
mood: surprised
posture: any
poses:
  one: {torso: 6, head: 6, tail: -24, right: [side, 0.6, -0.7, open, 30], left: [side, 0.9, 0.2, open, -30]}
  other: {torso: 2, head: 10, sy: 0.025, tail: 10, right: [side, 0.9, 0.2, open, -30], left: [side, 0.6, -0.7, open, 30]}
about:
  summary: Waves both arms wildly.
  purpose: For panic, or a fall.
  try:
    - {text: Go on for twice as long., with: {times: 8}}
  related: [flap, stagger]
