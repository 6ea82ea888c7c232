name: Hands on hips (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
posture: any
poses:
  dip: {torso: -4, head: -8, sy: -0.03}
  proud: {torso: 8, head: 10, dx: 10, sy: 0.04, tail: -30, right foot: [0.3, 0, 0], left foot: [0.2, 0, 0]}
  swell: {torso: 8, head: 10, dx: 10, sy: 0.05, tail: -30, right foot: [0.3, 0, 0], left foot: [0.2, 0, 0]}
about:
  summary: Stands square, with the chest out and the tail up.
  purpose: For a scolding or a hero. It lasts until it is stopped.
  try:
    - {text: Breathe twice as fast., with: {breath: 1.8}}
  related: [hands_on_hips, flex]
