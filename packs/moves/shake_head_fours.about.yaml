name: Shake head (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: A no that sets the ears flapping.
  purpose: >-
    An animal's refusal, or a shake to get dry.
  principle:
    name: drag
    text: >-
      The ears point back to where the head has just been.
  notes:
    - {line: 11, text: "This wait puts the ears behind the head."}
  try:
    - {text: "Shake six times, as if just out of the bath.", with: {times: 6}}
    - {text: "Swing less, for a gentle no.", with: {swing: 6}}
  related: [shake_head, nod]
  suits: [fours]
