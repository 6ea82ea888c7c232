name: Rub hands
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: smug
posture: any
poses:
  rub: {torso: -6, head: 2, sy: -0.015, right: [across, 0.16, 0.34, open, 10], left: [across, 0, 0.4, open, 10]}
  back: {torso: -6, head: 2, sy: -0.015, right: [across, 0.06, 0.42, open, 10], left: [across, 0.08, 0.32, open, 10]}
about:
  summary: Rubs the palms together.
  purpose: For a scheme, a meal or a cold morning.
  try:
    - {text: Go on for twice as long., with: {times: 8}}
  related: [clap, shiver]
