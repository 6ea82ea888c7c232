name: Wince
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  shrink: {torso: 6, head: -12, sy: -0.04, turn: -0.8, tail: 24, left ear: 20, right ear: 20, mood: disgusted, eyes: shut, right: [chest, 0.24, 0.14, fist, 20], left: [chest, 0.38, 0.08, fist, 20]}
about:
  summary: Screws up the face and shrinks away.
  purpose: For pain, or for a crash out of sight.
  try:
    - {text: Hold it longer., with: {hold: 2.1}}
  related: [flinch, cower]
