name: Crouch (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: Sinking low on folded legs, as if stalking.
  purpose: >-
    It goes down, waits and comes up again. With "hold" at 1 it stays down until another move takes over.
  principle:
    name: follow-through
    text: >-
      The head and tail carry on downward after the legs have stopped, and then come back.
  notes:
    - {line: 1, text: "h is the body's height and leg the share of it that is leg. A body's own settings replace both."}
    - {line: 8, text: "Front and back legs fold toward each other, and dy takes up the length they lose."}
    - {line: 12, text: "A wave that starts as the script ends makes the move endless, so the pose is held."}
  try:
    - {text: "Stay down.", with: {hold: 1}}
    - {text: "Lie low for longer.", line: 15, replace: "wait 0.4 s", by: "wait 1.2 s"}
  related: [cycle_idle_fours, cycle_jump_fours, cycle_crouch]
  suits: [fours]
