name: Swim
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: standing
poses:
  tuck: {fall: -0.8, head: 44, right: [chest, 0.36, 0.1, open, 0], left: [chest, 0.36, 0.1, open, 0], left foot: [-0.3, 0.4, -50], right foot: [-0.4, 0.34, -50]}
  long: {fall: -0.88, head: 48, right: [chest, 0.56, -0.82, open, 0], left: [chest, 0.56, -0.82, open, 0], left foot: [0.06, 0.02, -60], right foot: [-0.14, 0.03, -60]}
  pull: {fall: -0.82, head: 46, right: [chest, 0.8, 0.4, open, -30], left: [chest, 0.8, 0.4, open, -30], left foot: [-0.1, 0.04, -60], right foot: [0.06, 0.04, -60]}
about:
  summary: Floats up level, and swims the breaststroke.
  purpose: For water. It lasts until it is stopped.
  try:
    - {text: Do it at half the pace., with: {beat: 2.6}}
  related: [fly, flap]
