name: Wag
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [wiggle]
set: any
about:
  summary: A happy wiggle of the whole body, and of the tail if there is one.
  purpose: >-
    Use it for someone who can hardly wait. It works from the front and from the side, and a body
    with no tail wiggles its arms and shoulders.
  principle:
    name: overlapping action
    text: >-
      The torso, arms, hands and tail share one beat, each a little later than the last, so the
      wiggle travels outward.
  notes:
    - {line: 8, text: "A phase of -90 is a quarter of a beat behind the torso."}
    - {line: 11, text: "A wave that starts as the script ends makes the move endless."}
  try:
    - {text: "Slow down to a contented swing.", with: {beat: 0.9}}
    - {text: "Wag twice as wide.", with: {swing: 40}}
  related: [wag_fours, hop, groove, fidget]
  suits: [twos, legless]
