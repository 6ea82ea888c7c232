name: Listen
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  cup: {torso: -9, head: 3, turn: -0.5, brows: 1, gaze: [0.8, -0.4], left ear: -14, right ear: -14, right: [head, 1, 0.08, open, 10]}
about:
  summary: Leans, with a hand cupped behind the ear.
  purpose: For a faint sound, or to ask an audience to answer.
  try:
    - {text: Hold it longer., with: {hold: 2.6}}
  related: [peer, lean_in]
