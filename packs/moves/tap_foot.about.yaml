name: Tap foot
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: bored
posture: standing
poses:
  flat: {torso: 4, head: 2, gaze: [0, -0.7], left foot: [0.2, 0, 0], right: [across, 0.27, 0.32, fist, 10], left: [across, 0.24, 0.4, fist, 10]}
  toe: {torso: 4, head: 2, gaze: [0, -0.7], left foot: [0.2, 0, 32], right: [across, 0.27, 0.32, fist, 10], left: [across, 0.24, 0.4, fist, 10]}
about:
  summary: Taps a toe, arms folded.
  purpose: For impatience.
  try:
    - {text: Go on for twice as long., with: {times: 8}}
  related: [cross_arms, check_watch]
