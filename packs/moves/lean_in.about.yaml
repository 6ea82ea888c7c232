name: Lean in
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [lean_forward]
set: any
posture: any
poses:
  back: {torso: 2}
  near: {torso: -18, head: 14, dx: 6, brows: 0.7, left ear: -10, right ear: -10}
about:
  summary: Leans forward, all attention.
  purpose: For interest, or a closer look.
  try:
    - {text: Hold it longer., with: {hold: 2.7}}
  related: [lean_back, whisper]
