name: Jump in place (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
about:
  summary: A jump made of nothing but squash and stretch.
  purpose: >-
    The body acts out a jump while the controller, or a game, supplies the height. "from" (0 to 4) picks the
    first phase, and "hold" stays at the apex (1) or in the fall (2).
  principle:
    name: squash and stretch
    text: >-
      It flattens before the jump, stretches while it moves fast, is itself at the top, and flattens again on
      landing.
  notes:
    - {line: 6, text: "It widens as it sinks, to keep its bulk."}
    - {line: 14, text: "A wave that starts as the script ends makes the move endless, so the pose is held."}
    - {line: 27, text: "It springs a little past its own height before it settles."}
  try:
    - {text: "Make it of rubber.", with: {squash: 0.4}}
    - {text: "Stay at the top.", with: {hold: 1}}
  related: [cycle_fall_legless, cycle_crouch_legless, cycle_jump]
  suits: [legless]
