name: Attack (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
mood: angry
about:
  summary: A pounce, rearing up and coming down on both forepaws.
  purpose: >-
    One blow, which starts and ends standing. A game counts the hit at the end of the strike phase.
  principle:
    name: anticipation
    text: >-
      The animal draws back and down before it springs forward and up.
  notes:
    - {line: 1, text: "h is the body's height and leg the share of it that is leg. A body's own settings replace both."}
    - {line: 7, text: "A short stillness makes what follows seem faster."}
    - {line: 9, text: "The hind paws keep their place while the chest rears."}
    - {line: 11, text: "The head snaps down as the paws land."}
  try:
    - {text: "Bite harder.", with: {snap: 28}}
    - {text: "Lie in wait.", line: 7, replace: "wait 0.06 s", by: "wait 0.8 s"}
  related: [cycle_hurt_fours, cycle_idle_fours, cycle_attack]
  suits: [fours]
