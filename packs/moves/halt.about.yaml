name: Halt
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: determined
posture: any
poses:
  draw: {torso: -2, left: [side, 0.3, 0.2, open, 20]}
  palm: {torso: 5, head: -4, left: [side, 0.9, -0.04, open, 84]}
about:
  summary: Holds out a palm.
  purpose: For stopping someone.
  try:
    - {text: Hold it longer., with: {hold: 2.4}}
  related: [wag_finger, hands_up]
