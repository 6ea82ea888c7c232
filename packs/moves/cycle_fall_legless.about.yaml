name: Fall (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
about:
  summary: Dropping, drawn out and wobbling, with flailing arms.
  purpose: >-
    The controller plays it when an actor drops without having jumped. It loops, so it lasts as long as the drop
    does.
  principle:
    name: squash and stretch
    text: >-
      A soft body is drawn out along the way it moves, which makes the squash on landing hit harder.
  notes:
    - {line: 10, text: "The offset keeps it stretched all the way down."}
    - {line: 12, text: "A slow rock, as if it could not find its balance."}
  try:
    - {text: "Panic.", with: {flail: 50}}
    - {text: "Tumble from side to side.", line: 12, replace: "every 0.8 s · amp 2", by: "every 0.8 s · amp 14"}
  related: [cycle_jump_legless, cycle_hurt_legless, cycle_fall]
  suits: [legless]
