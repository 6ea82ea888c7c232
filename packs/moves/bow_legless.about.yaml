name: Bow (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
about:
  summary: A shallow bow that sinks the whole body as it bends.
  purpose: >-
    A bow for a body that sits on the ground, whose hands would reach it in a deep one.
  principle:
    name: anticipation
    text: >-
      The body draws itself up before it folds.
  notes:
    - {line: 5, text: "A squash makes up for the bend that the body cannot do."}
  try:
    - {text: "Only incline a little.", with: {depth: 10}}
    - {text: "Stay down for two seconds.", with: {pause: 2}}
  related: [bow, nod]
  suits: [legless]
