name: Hang head
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: sad
posture: any
poses:
  low: {torso: -8, head: -16, sy: -0.025, tail: 30, left ear: 24, right ear: 24, gaze: [0, 1], right: [chest, 0.14, 1, relaxed, 0], left: [chest, 0.14, 1, relaxed, 0]}
  lower: {torso: -10, head: -19, sy: -0.035, tail: 30, left ear: 24, right ear: 24, gaze: [0, 1], right: [chest, 0.14, 1, relaxed, 0], left: [chest, 0.14, 1, relaxed, 0]}
about:
  summary: The head sinks, and stays down a moment.
  purpose: For shame or disappointment.
  try:
    - {text: Hold it longer., with: {hold: 2.5}}
  related: [sigh, slump]
