name: Jump (four legs, in place)
version: 1.0.0
license: c4c-free
author: Jabbertoon
aliases: ["c4c:beh:cycle_jump_fours"]
set: fours
about:
  summary: The poses of a four-legged jump, from the crouch to standing again.
  purpose: >-
    The legs, head and tail act out a jump while the controller, or a game, supplies the height.
    "from" (0 to 4) picks the first phase, and "hold" stays at the apex (1) or in the fall (2).
  principle:
    name: anticipation
    text: >-
      The animal goes down before it goes up. That brief fold tells the viewer what is coming,
      and makes the stretch after it look like effort.
  notes:
    - {line: 1, text: "h is the body's height and leg the share of it that is leg. A body's own settings replace both."}
    - {line: 6, text: "Front and back legs fold in opposite directions. dy lowers the body by just what the fold takes from their length."}
    - {line: 9, text: "The back legs trail and the front legs reach, with the nose and tail up."}
    - {line: 14, text: "A wave that starts as the script ends makes the move endless, so the pose is held with the tail wagging."}
    - {line: 18, text: "The nose dips and the legs come under the body, gathering speed."}
    - {line: 23, text: "The legs straighten to meet the ground; the next line lets them give under the weight."}
  try:
    - {text: "Stay at the top, tail wagging, for as long as you like.", with: {hold: 1}}
    - {text: "Play the landing alone, which takes 0.32 seconds.", with: {from: 4}}
  related: [cycle_jump]
  suits: [fours]
