name: Rub belly
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: pleased
posture: any
poses:
  top: {torso: 6, head: -3, dx: 5, right: [across, 0, 0.46, open, 10]}
  front: {torso: 6, head: -3, dx: 5, right: [across, 0.14, 0.55, open, 10]}
  low: {torso: 6, head: -3, dx: 5, right: [across, -0.04, 0.62, open, 20]}
about:
  summary: Rubs the stomach in circles.
  purpose: For hunger, or a good meal.
  try:
    - {text: Go on for twice as long., with: {times: 4}}
  related: [rub_hands, laugh]
