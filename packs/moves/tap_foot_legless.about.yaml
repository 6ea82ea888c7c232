name: Tap foot (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
mood: bored
posture: standing
poses:
  flat: {sy: -0.02, gaze: [0, -0.7], right: [hip, 0, -0.14, fist, -30], left: [hip, 0, -0.14, fist, -30]}
  bob: {sy: 0.03, gaze: [0, -0.7], right: [hip, 0, -0.14, fist, -30], left: [hip, 0, -0.14, fist, -30], torso: 6}
about:
  summary: Bobs on the spot, hands on hips.
  purpose: For impatience.
  try:
    - {text: Go on for twice as long., with: {times: 8}}
  related: [tap_foot, fidget]
