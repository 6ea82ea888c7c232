name: Fly
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [hover]
set: any
posture: standing
poses:
  squat: {torso: -8, crouch: 0.16, right: [side, 0.86, -0.4, open, -20], left: [side, 0.86, -0.4, open, -20]}
  down: {torso: -7, head: 8, right: [side, 0.66, 0.72, open, 30], left: [side, 0.66, 0.72, open, 30], left foot: [-0.14, 0, -24], right foot: [-0.26, 0, -34]}
  up: {torso: -5, head: 8, right: [side, 0.88, -0.46, open, -26], left: [side, 0.88, -0.46, open, -26], left foot: [-0.14, 0, -24], right foot: [-0.26, 0, -34]}
about:
  summary: Takes off, and hovers on beating arms.
  purpose: For anything with wings. It lasts until it is stopped, and on a layer it can go with a walk.
  try:
    - {text: Do it at half the pace., with: {beat: 0.88}}
  related: [flap, swim]
