name: Stretch (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
posture: any
poses:
  low: {torso: -38, head: 44, dx: -40, crouch: 0.16, tail: -30, mood: yawn, left foot: [0.5, 0, 0], right foot: [0.56, 0, 0]}
  lower: {torso: -42, head: 54, dx: -46, crouch: 0.16, tail: -30, mood: yawn, left foot: [0.5, 0, 0], right foot: [0.56, 0, 0]}
  tall: {torso: 4, head: 18, dx: 22, eyes: shut, mood: pleased}
about:
  summary: Pushes the front paws out, with the chest low and the tail high.
  purpose: For getting up.
  try:
    - {text: Hold it longer., with: {hold: 2.2}}
  related: [stretch, yawn]
