name: Climb (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
about:
  summary: Hauling itself up by the arms alone.
  purpose: >-
    A loop on the spot, facing a ladder or wall. A game supplies the height.
  principle:
    name: squash and stretch
    text: >-
      The body hangs long from the arms, and bunches as each pull lifts it.
  notes:
    - {line: 4, text: "The body surges once to each pull."}
    - {line: 7, text: "It swings once to every two pulls."}
  try:
    - {text: "Heave.", with: {pull: 34}}
    - {text: "Stretch like dough.", line: 5, replace: "amp 0.05", by: "amp 0.14"}
  related: [cycle_walk_legless, cycle_fall_legless, cycle_climb]
  suits: [legless]
