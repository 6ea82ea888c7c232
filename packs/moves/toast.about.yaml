name: Toast
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [hold_up]
set: any
mood: happy
posture: any
poses:
  draw: {torso: -2, head: -3, right: [chest, 0.46, 0.4, grip, 0]}
  high: {torso: 4, head: 7, right: [chest, 0.88, -0.26, grip, -30]}
about:
  summary: Lifts what it holds, as one does a glass.
  purpose: For a toast, or for showing a thing to all.
  try:
    - {text: Hold it longer., with: {hold: 2.4}}
  related: [present, raise_hand]
