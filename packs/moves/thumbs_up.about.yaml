name: Thumbs up
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: happy
posture: any
poses:
  draw: {torso: 3, head: 3, left: [side, 0.4, 0.4, fist, 10]}
  thumb: {torso: -3, head: -3, tail: -14, left: [side, 0.68, 0.18, thumb_up, -26]}
about:
  summary: Holds out a thumb.
  purpose: For approval.
  try:
    - {text: Hold it longer., with: {hold: 2.3}}
  related: [thumbs_down, nod]
