name: Fidget
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [wait_around, restless]
set: any
about:
  summary: "Almost still: a tiny bob, a very slow lean and hands that will not keep quiet."
  purpose: >-
    An idle move for someone who is nervous or bored. It is much smaller than Sway, so it suits the
    back of a crowd.
  principle:
    name: texture in timing
    text: >-
      Long slow drifts are broken by short quick twitches. Motion at one pace looks like a
      machine's.
  notes:
    - {line: 4, text: "The lean takes 15 seconds to come back, too slow to be seen as a rock."}
    - {line: 11, text: "Three quick flicks of the hand, then nothing for a while."}
  try:
    - {text: "Lean four times as far, like someone trying to see past a queue.", line: 5, replace: "amp 1.5", by: "amp 6"}
    - {text: "Drum the fingers ten times: patience is running out.", line: 11, replace: "3", by: "10"}
  related: [fidget_fours, breathe, sway, peck, still]
  suits: [twos, legless]
