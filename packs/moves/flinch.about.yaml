name: Flinch
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [recoil]
set: any
mood: worried
posture: any
poses:
  guard: {torso: 13, head: -12, dx: -18, crouch: 0.025, sy: -0.03, turn: -0.8, tail: 24, left ear: 22, right ear: 22, eyes: shut, right: [mouth, 0.1, 0.16, open, 30], left: [side, 0.5, -0.2, open, 30, over]}
  peek: {torso: 7, head: -4, dx: -12, right: [mouth, 0.08, 0.44, open, 30], left: [side, 0.46, 0.1, open, 30, over]}
about:
  summary: Jerks back with the arms up, then dares to look.
  purpose: For a bang, or something thrown.
  try:
    - {text: Hold it longer., with: {hold: 1.8}}
  related: [wince, gasp, cower]
