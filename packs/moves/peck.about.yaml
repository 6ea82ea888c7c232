name: Peck
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [shuffle]
set: any
about:
  summary: A busy shuffle to and fro, in time with a bob, with a jab of the head at each end.
  purpose: >-
    An idle move for a bird hunting crumbs, or for anyone with too much energy to stand still. It
    shows the side view.
  principle:
    name: arcs
    text: >-
      The shuffle takes exactly two bobs. Together they carry the body along little arches, where
      either alone would be a straight line.
  notes:
    - {line: 4, text: "The feet touch down every 0.6 seconds."}
    - {line: 5, text: "The phase puts each end of the shuffle on a touch-down."}
    - {line: 12, text: "The jab speeds up, to strike just as the feet land."}
  try:
    - {text: "Jab much deeper, right down at the crumbs.", with: {depth: 40}}
    - {text: "Shuffle three times as far.", line: 5, replace: "amp 10", by: "amp 30"}
  related: [peck_fours, fidget, sway, groove]
  suits: [twos, legless]
