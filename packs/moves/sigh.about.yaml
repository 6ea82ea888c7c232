name: Sigh
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  fill: {torso: 5, head: 11, sy: 0.03, brows: 0.8, gaze: [0, -0.6], mood: concerned, right: [side, 0.16, 0.9, relaxed, 10], left: [side, 0.16, 0.9, relaxed, 10]}
  sag: {torso: -9, head: -14, sy: -0.03, tail: 26, left ear: 16, right ear: 16, eyes: shut, mouth: F, mood: sad, right: [chest, 0.1, 1.02, relaxed, 0], left: [chest, 0.1, 1.02, relaxed, 0]}
about:
  summary: A deep breath in, and a long sag as it goes out.
  purpose: For weariness, patience running out, or relief.
  try:
    - {text: Hold it longer., with: {hold: 1.9}}
  related: [slump, hang_head]
