name: Plead
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [beg, pray]
set: any
mood: worried
posture: any
poses:
  clasp: {torso: -8, head: 11, left ear: 20, right ear: 20, brows: 0.8, right: [chest, 0.44, 0.2, fist, 20], left: [chest, 0.24, 0.27, fist, 20]}
  urge: {torso: -10, head: 11, left ear: 20, right ear: 20, brows: 0.8, right: [chest, 0.44, 0.32, fist, 10], left: [chest, 0.24, 0.37, fist, 10]}
about:
  summary: Clasps the hands under the chin, and shakes them.
  purpose: For begging, hoping or praying.
  try:
    - {text: Go on for twice as long., with: {times: 6}}
  related: [kneel, hand_on_heart]
