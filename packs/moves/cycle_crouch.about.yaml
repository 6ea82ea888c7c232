name: Crouch
version: 1.0.0
license: CC0-1.0
author: toonreel
set: twos
about:
  summary: Ducking onto the heels, with the arms out for balance.
  purpose: >-
    It goes down, waits and comes up again. With "hold" at 1 it stays down until another move takes over.
  principle:
    name: slow in and slow out
    text: >-
      The drop gathers speed, goes a little too far, and eases back, as a weight on springs would.
  notes:
    - {line: 1, text: "h is the body's height and leg the share of it that is leg. A body's own settings replace both."}
    - {line: 5, text: "A tiny rise comes first, against the way it will go."}
    - {line: 8, text: "dy lowers the body by just what the bend takes from the legs' length."}
    - {line: 12, text: "A wave that starts as the script ends makes the move endless, so the pose is held."}
  try:
    - {text: "Stay down.", with: {hold: 1}}
    - {text: "Duck for only a moment.", line: 15, replace: "wait 0.4 s", by: "wait 0.05 s"}
  related: [cycle_idle, cycle_jump, cycle_crouch_fours]
  suits: [twos]
