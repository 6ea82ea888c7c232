name: Walk (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: A four-beat walk, in which the paws land one at a time.
  purpose: >-
    Played as a move it stays on the spot, for a game to carry along; a walk step keeps the planted paws still.
    Each phase is named for the paw that has just landed.
  principle:
    name: timing
    text: >-
      Near hind, near fore, far hind, far fore, evenly spaced. Each paw is down for five eighths of the stride,
      so two or three always carry the animal.
  notes:
    - {line: 1, text: "h is the body's height and leg the share of it that is leg. A body's own settings replace both."}
    - {line: 4, text: "The head dips each time a forepaw takes the weight."}
    - {line: 10, text: "Hips and shoulders rise in turn, which rocks the torso."}
    - {line: 16, text: "The second half is the first with the sides exchanged."}
  try:
    - {text: "Walk proudly, tail swinging.", with: {wag: 28}}
    - {text: "Nod along.", line: 4, replace: "amp -3", by: "amp -10"}
  related: [cycle_run_fours, cycle_idle_fours, cycle_walk]
  suits: [fours]
