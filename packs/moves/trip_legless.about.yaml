name: Trip (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
posture: standing
poses:
  lurch: {fall: -0.36, dx: 30, mood: surprised, right: [side, 0.8, -0.4, open, 20], left: [side, 0.8, -0.4, open, 20]}
  back: {fall: 0.1, mood: surprised, right: [side, 0.8, 0.3, open, 20], left: [side, 0.8, 0.3, open, 20]}
  sheepish: {sy: -0.04, mood: embarrassed}
about:
  summary: Tips forward, and only just rocks back.
  purpose: For clumsiness.
  try:
    - {text: Hold it longer., with: {hold: 1.8}}
  related: [trip, stagger]
