name: Shiver
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [shudder]
set: any
mood: worried
posture: any
poses:
  huddle: {torso: -6, head: -4, sy: -0.03, sx: -0.03, tail: 30, left ear: 22, right ear: 22, mouth: B, right: [across, 0.22, 0.26, open, 20], left: [across, 0.2, 0.32, open, 20]}
  quake: {torso: -6, head: -2, sy: -0.03, sx: -0.03, tail: 30, left ear: 22, right ear: 22, mouth: A, right: [across, 0.22, 0.26, open, 20], left: [across, 0.2, 0.32, open, 20]}
about:
  summary: Hugs itself, and shakes.
  purpose: For cold, or a creepy thought.
  try:
    - {text: Go on for twice as long., with: {times: 16}}
  related: [cower, rub_hands]
