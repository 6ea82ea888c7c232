name: Hurt
version: 1.0.0
license: CC0-1.0
author: toonreel
set: twos
mood: worried
about:
  summary: Knocked back, doubled over, and upright again.
  purpose: >-
    The answer to a blow from the front. It ends standing where it began.
  principle:
    name: timing
    text: >-
      A blow has no anticipation: the first pose comes in two frames. The recovery takes ten times as long,
      which is where the pain shows.
  notes:
    - {line: 1, text: "h is the body's height and leg the share of it that is leg. A body's own settings replace both."}
    - {line: 5, text: "The chest is thrown back and the arms are left behind."}
    - {line: 7, text: "The near foot steps back to catch the weight."}
  try:
    - {text: "Hit harder.", with: {jolt: 36}}
    - {text: "Stay doubled over for longer.", line: 8, replace: "over 0.2 s (out)", by: "over 0.8 s (out)"}
  related: [cycle_attack, cycle_fall, cycle_hurt_fours]
  suits: [twos]
