name: Fall (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: Dropping with all four legs paddling and the ears lifted.
  purpose: >-
    The controller plays it when an actor drops without having jumped. It loops, so it lasts as long as the drop
    does.
  principle:
    name: secondary action
    text: >-
      The fluttering ears and raised tail show the rush of air that the picture cannot.
  notes:
    - {line: 6, text: "The far leg does the opposite of the near one."}
    - {line: 18, text: "The ears flutter at twice the rate of the legs."}
  try:
    - {text: "Panic.", with: {flail: 40}}
    - {text: "Dive nose first.", line: 15, replace: "amp 2 · offset -6", by: "amp 2 · offset -24"}
  related: [cycle_jump_fours, cycle_hurt_fours, cycle_fall]
  suits: [fours]
