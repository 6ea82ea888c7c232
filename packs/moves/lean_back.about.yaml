name: Lean back
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: pleased
posture: any
poses:
  forward: {torso: -4}
  easy: {torso: 12, head: 3, dx: 8, right: [head, 1, 0, relaxed, 40], left: [head, 1, 0, relaxed, 40]}
about:
  summary: Leans back, with the hands behind the head.
  purpose: For ease, or a job well done.
  try:
    - {text: Hold it longer., with: {hold: 2.8}}
  related: [lean_in, stretch]
