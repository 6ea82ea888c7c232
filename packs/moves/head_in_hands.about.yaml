name: Head in hands
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: sad
posture: any
poses:
  clutch: {torso: -12, head: -16, sy: -0.03, left ear: 24, right ear: 24, eyes: shut, turn: -0.3, right: [head, 0.34, 0.12, open, 10], left: [head, 0.34, 0.12, open, 10]}
  rock: {torso: -16, head: -18, sy: -0.03, left ear: 24, right ear: 24, eyes: shut, turn: 0.4, right: [head, 0.34, 0.12, open, 10], left: [head, 0.34, 0.12, open, 10]}
about:
  summary: Clutches the head, and rocks.
  purpose: For despair.
  try:
    - {text: Go on for twice as long., with: {times: 4}}
  related: [facepalm, cry]
