name: Swim (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
posture: standing
poses:
  one: {head: 22, tail: -14, left foot: [0.5, 0.4, -30], right foot: [-0.1, 0.1, -40]}
  other: {head: 19, tail: 10, left foot: [-0.1, 0.1, -40], right foot: [0.5, 0.4, -30]}
about:
  summary: Floats up, and paddles with its nose high.
  purpose: For water. It lasts until it is stopped.
  try:
    - {text: Do it at half the pace., with: {beat: 1.2}}
  related: [swim, fly]
