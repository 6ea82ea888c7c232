name: Crouch (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
about:
  summary: Flattening into a puddle, and springing back.
  purpose: >-
    It goes down, waits and comes up again. With "hold" at 1 it stays down until another move takes over.
  principle:
    name: squash and stretch
    text: >-
      With no knees to bend, the whole body gives, and spreads as it sinks.
  notes:
    - {line: 5, text: "It stretches up first, against the way it will go."}
    - {line: 15, text: "It shoots past its own height before it settles."}
  try:
    - {text: "Stay down.", with: {hold: 1}}
    - {text: "Go as flat as a pancake.", with: {squash: 0.55}}
  related: [cycle_idle_legless, cycle_jump_legless, cycle_crouch]
  suits: [legless]
