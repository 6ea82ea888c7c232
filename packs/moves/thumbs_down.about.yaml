name: Thumbs down
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: disgusted
posture: any
poses:
  draw: {torso: 3, head: 4, left: [side, 0.56, -0.1, fist, 10, over]}
  thumb: {torso: 2, head: -5, left: [side, 0.78, 0.2, thumb_up, -20, over]}
about:
  summary: Turns a thumb to the floor.
  purpose: For a bad verdict.
  try:
    - {text: Hold it longer., with: {hold: 2.3}}
  related: [thumbs_up, shake_head]
