name: Whisper
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  glance: {torso: 2, turn: -0.8, gaze: [-1, 0]}
  close: {torso: -14, head: 9, brows: 0.6, left: [head, 1, 0.26, open, 10]}
about:
  summary: Leans in, with a hand beside the mouth.
  purpose: For a secret or an aside; a line can be said during it.
  try:
    - {text: Hold it longer., with: {hold: 2.7}}
  related: [shush, lean_in]
