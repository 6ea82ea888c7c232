name: Plead
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [beg, pray]
set: any
mood: worried
posture: any
poses:
  clasp: {torso: -8, head: 11, crouch: 0.032, left ear: 20, right ear: 20, brows: 0.8, right: [mouth, 0.14, 0.4, fist, 20], left: [mouth, 0.24, 0.42, fist, 20]}
  urge: {torso: -10, head: 11, crouch: 0.032, left ear: 20, right ear: 20, brows: 0.8, right: [mouth, 0.18, 0.47, fist, 10], left: [mouth, 0.28, 0.49, fist, 10]}
about:
  summary: Clasps the hands under the chin, and shakes them.
  purpose: For begging, hoping or praying.
  try:
    - {text: Go on for twice as long., with: {times: 6}}
  related: [kneel, hand_on_heart]
