name: Run
version: 1.0.0
license: CC0-1.0
author: toonreel
set: twos
hands: fist
about:
  summary: A run with pumping arms, high heels and both feet off the ground.
  purpose: >-
    Played as a move it stays on the spot, for a game to carry along; a run step keeps the planted foot still.
    The phases are named for the near leg.
  principle:
    name: exaggeration
    text: >-
      The lean, the bent arms and the wide split in the air are all larger than life, so that the run reads in a
      few frames.
  notes:
    - {line: 1, text: "h is the body's height and leg the share of it that is leg. A body's own settings replace both."}
    - {line: 6, text: "The offset keeps the elbows bent."}
    - {line: 11, text: "The head undoes most of the lean, to look where it is going."}
    - {line: 18, text: "The knee gives, and the body is at its lowest."}
    - {line: 23, text: "Both feet leave the ground: that is what makes it a run."}
    - {line: 36, text: "For the first step only: the body sinks later than the legs part, which keeps the feet out of the ground."}
  try:
    - {text: "Sprint.", with: {lean: 26, swing: 70}}
    - {text: "Jog.", with: {lean: 3, swing: 24}}
  related: [cycle_walk, cycle_jump, cycle_run_fours]
  suits: [twos]
