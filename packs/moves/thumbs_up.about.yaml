name: Thumbs up
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: happy
posture: any
poses:
  draw: {torso: 3, head: 3, left: [chest, 0.3, 0.5, fist, 10]}
  thumb: {torso: -3, head: -3, tail: -14, left: [chest, 0.68, 0.2, thumb_up, -22]}
about:
  summary: Holds out a thumb.
  purpose: For approval.
  try:
    - {text: Hold it longer., with: {hold: 2.3}}
  related: [thumbs_down, nod]
