name: Think
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [ponder, wonder]
set: any
mood: thinking
hands: [relaxed, fist]
poses:
  chin: {follows: [right forearm, 0, -147], right: [mouth, -0.02, 0.2, fist, 14], left: [across, 0.1, 0.56, relaxed, 0]}
about:
  summary: A hand goes to the chin and taps it while the head tips to one side.
  purpose: >-
    Use it before an answer or an idea. It shows the front view.
  principle:
    name: moving hold
    text: >-
      The pose hardly changes for a second and a half. A tapping hand and a drifting head show that
      something is going on inside.
  notes:
    - {line: 4, text: "The left arm crosses the body to prop up the right elbow."}
    - {line: 13, text: "The head arrives after the hand."}
  try:
    - {text: "Tap ten times, for a hard question.", with: {taps: 10}}
    - {text: "Tip the head the other way.", with: {tilt: -9}}
  related: [think_fours, think_legless, shrug, look_around, nod]
  suits: [twos]
