name: Walk
version: 1.0.0
license: CC0-1.0
author: toonreel
set: twos
about:
  summary: An easy walk of two steps, with the arms swinging against the legs.
  purpose: >-
    Played as a move it stays on the spot, for a game to carry along; a walk step fits its stride to the speed
    and keeps the planted foot still. The phases are named for the near leg.
  principle:
    name: pose to pose
    text: >-
      Four drawings make a step: contact, down, passing and up. The body is lowest just after the heel lands,
      and highest as the legs pass.
  notes:
    - {line: 1, text: "h is the body's height and leg the share of it that is leg. A body's own settings replace both."}
    - {line: 4, text: "The near arm is back when the near leg is forward."}
    - {line: 6, text: "The forearm comes later than the arm, and the hand later still."}
    - {line: 11, text: "The head nods once to each step."}
    - {line: 17, text: "From contact to the down pose: the near knee takes the weight while the far foot peels off."}
    - {line: 25, text: "The second step is the first with the legs exchanged."}
    - {line: 33, text: "For the first step only: the body sinks later than the legs part, which keeps the feet out of the ground."}
  try:
    - {text: "March.", with: {swing: 55}}
    - {text: "Slouch.", line: 10, replace: "offset -3", by: "offset -14"}
  related: [cycle_run, cycle_idle, cycle_walk_fours]
  suits: [twos]
