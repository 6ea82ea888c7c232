name: Attack (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
mood: angry
hands: fist
about:
  summary: A lunge with both arms, and a hop back.
  purpose: >-
    One blow, which starts and ends standing. A game counts the hit at the end of the strike phase.
  principle:
    name: anticipation
    text: >-
      The body squashes away from its target, then stretches toward it.
  notes:
    - {line: 6, text: "A short stillness makes what follows seem faster."}
    - {line: 8, text: "It leaves the ground, so it does not seem to skid."}
  try:
    - {text: "Lunge twice as far.", with: {lunge: 140}}
    - {text: "Gather itself for longer.", line: 6, replace: "wait 0.06 s", by: "wait 0.5 s"}
  related: [cycle_hurt_legless, cycle_idle_legless, cycle_attack]
  suits: [legless]
