name: Cover eyes
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: worried
posture: any
poses:
  dip: {torso: 3, brows: 1}
  hide: {torso: -4, head: -8, sy: -0.02, left ear: 20, right ear: 20, eyes: shut, right: [head, 0.26, 0.04, open, 10], left: [head, 0.26, 0.04, open, 10]}
about:
  summary: Both hands fly up over the eyes.
  purpose: For a sight too awful to watch, or for counting in hide-and-seek.
  try:
    - {text: Hold it longer., with: {hold: 2.5}}
  related: [cover_ears, facepalm]
