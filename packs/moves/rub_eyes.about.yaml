name: Rub eyes
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: bored
posture: any
poses:
  rub: {torso: -3, head: -7, eyes: shut, right: [head, 0.3, 0.06, fist, 10], left: [head, 0.3, 0.14, fist, 34]}
  back: {torso: -3, head: -7, eyes: shut, right: [head, 0.34, 0.14, fist, 34], left: [head, 0.34, 0.06, fist, 10]}
about:
  summary: Rubs the eyes with both fists.
  purpose: For waking up, or not believing what one sees.
  try:
    - {text: Go on for twice as long., with: {times: 6}}
  related: [yawn, cry]
