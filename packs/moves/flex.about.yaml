name: Flex
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: smug
posture: any
poses:
  wide: {sy: 0.02, right: [side, 0.95, 0, fist, 0], left: [side, 0.95, 0, fist, 0]}
  bulge: {torso: 4, head: 6, sx: 0.03, tail: -20, right: [side, 0.56, -0.34, fist, 50], left: [side, 0.56, -0.34, fist, 50]}
about:
  summary: Shows off both arms' muscles.
  purpose: For strength, or a boast.
  try:
    - {text: Hold it longer., with: {hold: 2.4}}
  related: [hands_on_hips, fist_pump]
