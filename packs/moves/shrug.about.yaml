name: Shrug
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [dunno]
set: any
hands: open
poses:
  palms: {follows: [right forearm, 0, 98], brows: 1, right: [side, 0.54, 0.16, open, -44], left: [side, 0.58, 0.12, open, -44]}
about:
  summary: Who knows? The palms turn up, the body lifts and the head tips over.
  purpose: >-
    Use it for not knowing or not caring. It shows the front view, where both hands can be seen.
  principle:
    name: moving hold
    text: >-
      The pose is reached quickly and then drifts a little further. That gives time to read it
      without letting it freeze.
  notes:
    - {line: 5, text: "There are no shoulder joints, so a stretch of the whole body lifts them. The forearms differ a little, as real ones do."}
    - {line: 7, text: "Everything drops at once, a little too far."}
  try:
    - {text: "Hold it for two seconds, for a long silence.", with: {pause: 2}}
    - {text: "Tip the head the other way.", with: {tilt: -11}}
  related: [shrug_fours, think, shake_head, talk]
  suits: [twos, legless]
