name: Roar
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [shout, growl]
set: any
mood: angry
posture: any
poses:
  rear: {torso: 11, head: 6, sy: 0.04, mouth: A, right: [hip, 0.1, -0.1, fist, 0], left: [hip, 0.1, -0.1, fist, 0]}
  bellow: {torso: -15, head: 20, dx: 10, crouch: 0.025, tail: -26, left ear: 22, right ear: 22, mouth: D, right: [side, 0.62, -0.3, open, 30, over], left: [side, 0.68, -0.34, open, 30, over]}
  shake: {torso: -16, head: 24, dx: 10, crouch: 0.025, tail: -26, left ear: 22, right ear: 22, mouth: D, right: [side, 0.62, -0.3, open, 30, over], left: [side, 0.68, -0.34, open, 30, over], turn: 0.5}
about:
  summary: Rears back, then lunges with the mouth wide and claws out.
  purpose: For a beast, or for anyone shouting in a rage.
  try:
    - {text: Go on for twice as long., with: {times: 8}}
  related: [shake_fist, stomp]
