name: Shoo
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [wave_off]
set: any
mood: disgusted
posture: any
poses:
  cock: {torso: 3, head: 3, turn: -0.5, left: [side, 0.5, 0.24, open, -70, over]}
  flick: {torso: 5, head: 6, turn: -0.7, left: [side, 0.84, 0.1, open, 30, over]}
about:
  summary: Flicks someone away with the back of a hand.
  purpose: For a pest, or an idea not worth hearing.
  try:
    - {text: Go on for twice as long., with: {times: 4}}
  related: [beckon, halt]
