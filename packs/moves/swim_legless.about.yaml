name: Swim (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
posture: standing
poses:
  reach: {fall: -0.2, dx: -30, sy: -0.03, right: [side, 0.7, -0.6, open, 0], left: [side, 0.7, -0.6, open, 0]}
  pull: {fall: -0.28, dx: -16, sy: 0.05, right: [side, 0.7, 0.6, open, -30], left: [side, 0.7, 0.6, open, -30]}
about:
  summary: Floats up, and pulls itself along with its arms.
  purpose: For water. It lasts until it is stopped.
  try:
    - {text: Do it at half the pace., with: {beat: 2.4}}
  related: [swim, fly]
