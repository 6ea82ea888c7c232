name: Stretch
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  curl: {torso: -4, head: -6, sy: -0.03, eyes: shut, right: [side, 0.3, 0, fist, 30], left: [side, 0.3, 0, fist, 30]}
  tall: {torso: 6, head: 10, sy: 0.045, mood: yawn, tail: -24, right: [side, 0.8, -0.8, fist, 10], left: [side, 0.8, -0.8, fist, 10]}
  taller: {torso: 11, head: 14, sy: 0.06, mood: yawn, tail: -24, right: [side, 0.9, -0.8, open, 20], left: [side, 0.9, -0.8, open, 20]}
  loose: {torso: -2, head: -2, sy: -0.02, mood: pleased, right: [side, 0.3, 0.9, relaxed, 0], left: [side, 0.3, 0.9, relaxed, 0]}
about:
  summary: Reaches for the ceiling, leans, and lets go.
  purpose: For getting up, or the end of a long job.
  try:
    - {text: Hold it longer., with: {hold: 2.2}}
  related: [yawn, flex]
