name: Laugh
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [giggle, chuckle]
set: any
mood: laughing
poses:
  belly: {follows: [left forearm, 0, 104], right: [across, 0.08, 0.54, open, 10], left: [hip, 0.04, -0.14, relaxed, -30]}
about:
  summary: The head goes back and the whole body shakes, with one hand on the chest.
  purpose: >-
    Use it after a joke. It works from the front and from the side, so the actor goes on facing
    whoever made it.
  principle:
    name: layering
    text: >-
      A slow rock back and forward carries a quick shake. Either alone looks mechanical; together
      they look like a laugh.
  notes:
    - {line: 3, text: "A small fold forward is the breath before the laugh."}
    - {line: 6, text: "The laugh folds the body over as the breath runs out."}
    - {line: 11, text: "Each pass is one \"ha\", five to the second."}
  try:
    - {text: "Laugh for twice as long.", with: {times: 14}}
    - {text: "Lean back only a little, for a polite chuckle.", with: {lean: 3}}
  related: [laugh_fours, cheer, clap, cry]
  suits: [twos, legless]
