name: Run (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
about:
  summary: Long, low bounds, with the arms streaming behind.
  purpose: >-
    Played as a move it stays on the spot, for a game to carry along; in a run step it makes one bound to each
    stride.
  principle:
    name: follow-through
    text: >-
      The arms are left behind by the speed, and flap a moment after each bounce.
  notes:
    - {line: 1, text: "stride is the distance of one bound, in pixels of a body 540 tall."}
    - {line: 8, text: "The offset leans the body into the run."}
    - {line: 10, text: "A large negative offset holds the arms back."}
  try:
    - {text: "Bound like a kangaroo.", with: {hop: 130}}
    - {text: "Splat wider on each landing.", line: 6, replace: "amp -0.168 · offset 0.12", by: "amp -0.3 · offset 0.25"}
  related: [cycle_walk_legless, cycle_jump_legless, cycle_run]
  suits: [legless]
