name: Walk (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
about:
  summary: Getting along in small, springy hops.
  purpose: >-
    Played as a move it stays on the spot, for a game to carry along; in a walk step it makes one hop to each
    stride.
  principle:
    name: squash and stretch
    text: >-
      It is flattest on the ground and tallest in the air, which gives a body with no legs something to push
      with.
  notes:
    - {line: 1, text: "stride is the distance of one hop, in pixels of a body 540 tall."}
    - {line: 4, text: "abssin has a sharp corner at the bottom, like a bouncing ball."}
    - {line: 10, text: "The arms float up late, as the body starts to drop."}
  try:
    - {text: "Bounce higher.", with: {hop: 80}}
    - {text: "Glide like a ghost.", line: 4, replace: "abssin wave on dy · every 0.5 s · amp (-hop)", by: "sin wave on dy · every 1 s · amp 12 · offset (-hop)"}
  related: [cycle_run_legless, cycle_idle_legless, cycle_walk]
  suits: [legless]
