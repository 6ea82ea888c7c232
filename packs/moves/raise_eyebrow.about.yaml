name: Raise eyebrow
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
mood: sceptical
posture: any
poses:
  doubt: {torso: 5, head: -10, brows: 1, gaze: [0.7, -0.2]}
about:
  summary: Draws back a little, with one brow up.
  purpose: For polite disbelief.
  try:
    - {text: Hold it longer., with: {hold: 2.4}}
  related: [glare, cross_arms]
