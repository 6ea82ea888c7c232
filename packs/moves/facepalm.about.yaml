name: Facepalm
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  lift: {torso: 3, head: 7, mood: eye_roll, right: [chest, 0.5, -0.1, open, 10]}
  palm: {torso: -5, head: -13, eyes: shut, mood: concerned, left ear: 16, right ear: 16, right: [head, 0.06, 0.02, open, 16]}
  sunk: {torso: -8, head: -19, eyes: shut, mood: concerned, left ear: 16, right ear: 16, right: [head, 0.06, 0.02, open, 16], sy: -0.02}
about:
  summary: The head drops into one hand, and shakes a little.
  purpose: For somebody else's foolishness, or one's own.
  try:
    - {text: Hold it longer., with: {hold: 2.4}}
  related: [head_in_hands, eye_roll]
