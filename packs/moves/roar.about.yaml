name: Roar
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [shout, growl]
set: any
mood: angry
posture: any
poses:
  rear: {torso: 11, head: 6, sy: 0.04, mouth: A, right: [side, 0.3, 0.3, fist, 20], left: [side, 0.3, 0.3, fist, 20]}
  bellow: {torso: -15, head: 20, dx: 10, crouch: 0.045, tail: -26, left ear: 22, right ear: 22, mouth: D, right: [side, 0.56, -0.14, open, -30], left: [side, 0.64, -0.2, open, -30]}
  shake: {torso: -16, head: 24, dx: 10, crouch: 0.045, tail: -26, left ear: 22, right ear: 22, mouth: D, right: [side, 0.56, -0.14, open, -30], left: [side, 0.64, -0.2, open, -30], turn: 0.5}
about:
  summary: Rears back, then lunges with the mouth wide and claws out.
  purpose: For a beast, or for anyone shouting in a rage.
  try:
    - {text: Go on for twice as long., with: {times: 8}}
  related: [shake_fist, stomp]
