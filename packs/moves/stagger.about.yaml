name: Stagger
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [wobble]
set: any
mood: eye_roll
posture: standing
poses:
  reel: {torso: 12, dx: -26, crouch: 0.08, fall: 0.04, left foot: [0, 0.1, 14], right: [side, 0.6, 0.6, open, 20], left: [side, 0.8, 0.2, open, 20]}
  lurch: {torso: -13, dx: 24, crouch: 0.14, fall: -0.03, right: [side, 0.8, 0.2, open, 20], left: [side, 0.6, 0.6, open, 20]}
about:
  summary: Reels one way and the other on loose knees.
  purpose: For dizziness, or a heavy blow.
  try:
    - {text: Go on for twice as long., with: {times: 4}}
  related: [trip, faint]
