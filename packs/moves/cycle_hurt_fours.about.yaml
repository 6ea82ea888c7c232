name: Hurt (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
mood: worried
about:
  summary: Starting back with a yelp, then cowering.
  purpose: >-
    The answer to a blow from the front. It ends standing where it began.
  principle:
    name: timing
    text: >-
      A blow has no anticipation: the first pose comes in two frames. The recovery takes ten times as long,
      which is where the pain shows.
  notes:
    - {line: 1, text: "h is the body's height and leg the share of it that is leg. A body's own settings replace both."}
    - {line: 5, text: "The forepaws fly up and the ears are left behind."}
    - {line: 7, text: "The head and tail drop, and the paws keep their place."}
  try:
    - {text: "Hang the head lower.", with: {jolt: 28}}
    - {text: "Tuck the tail right under.", line: 8, replace: "tail 92", by: "tail 125"}
  related: [cycle_attack_fours, cycle_fall_fours, cycle_hurt]
  suits: [fours]
