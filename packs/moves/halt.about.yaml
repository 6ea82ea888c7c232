name: Halt
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: determined
posture: any
poses:
  draw: {torso: -2, left: [side, 0.4, 0.14, open, 20, over]}
  palm: {torso: 5, head: -4, left: [side, 0.94, -0.1, open, 74, over]}
about:
  summary: Holds out a palm.
  purpose: For stopping someone.
  try:
    - {text: Hold it longer., with: {hold: 2.4}}
  related: [wag_finger, hands_up]
