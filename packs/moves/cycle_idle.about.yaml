name: Idle
version: 1.0.0
license: CC0-1.0
author: toonreel
set: twos
about:
  summary: Standing ready, side on, with a soft bounce in the knees.
  purpose: >-
    What a game character does between commands. It also makes a livelier idle than breathing for an actor seen
    from the side.
  principle:
    name: moving hold
    text: >-
      A figure that stops dead looks like a drawing again. A small, slow motion keeps it alive without asking
      for attention.
  notes:
    - {line: 1, text: "h is the body's height and leg the share of it that is leg. A body's own settings replace both."}
    - {line: 5, text: "The head trails the chest, and the hands trail the arms: each phase is a little later."}
    - {line: 16, text: "The knees bend and dy takes up the length they lose, so the feet stay put."}
  try:
    - {text: "Fidget.", line: 5, replace: "every 1.6 s · amp -2.5", by: "every 0.8 s · amp -6"}
    - {text: "Lean in, ready to go.", line: 4, replace: "offset -2", by: "offset -10"}
  related: [cycle_walk, cycle_crouch, cycle_idle_fours]
  suits: [twos]
