name: Yawn
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  wide: {torso: 5, head: 13, sy: 0.025, left ear: 14, right ear: 14, mood: yawn, right: [mouth, 0.04, 0.22, open, 16]}
  wider: {torso: 8, head: 18, sy: 0.04, left ear: 14, right ear: 14, mood: yawn, right: [mouth, 0.04, 0.14, open, 24]}
  droop: {torso: -4, head: -7, sy: -0.02, mood: bored}
about:
  summary: The head goes back, and a hand pats the wide mouth.
  purpose: For sleepiness or boredom.
  try:
    - {text: Hold it longer., with: {hold: 2.2}}
  related: [stretch, rub_eyes, sleep]
