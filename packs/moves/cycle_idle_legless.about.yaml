name: Idle (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
about:
  summary: Swelling and settling like a jelly, with the arms afloat.
  purpose: >-
    What a game's blob, ghost or monster does between commands.
  principle:
    name: squash and stretch
    text: >-
      The body narrows as it grows taller, so it seems to keep its bulk.
  notes:
    - {line: 5, text: "The width does the opposite of the height."}
    - {line: 11, text: "Arm, forearm and hand each come a little later, which makes a ripple."}
  try:
    - {text: "Make it of thinner stuff.", with: {squash: 0.07}}
    - {text: "Let the head loll.", line: 6, replace: "amp 3 · offset 1", by: "amp 9 · offset 1"}
  related: [cycle_walk_legless, cycle_crouch_legless, cycle_idle]
  suits: [legless]
