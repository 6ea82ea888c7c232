name: Attack
version: 1.0.0
license: CC0-1.0
author: toonreel
set: twos
mood: angry
hands: fist
about:
  summary: A wound-up punch with a step into it.
  purpose: >-
    One blow, which starts and ends standing. A game counts the hit at the end of the strike phase.
  principle:
    name: anticipation
    text: >-
      The wind-up takes more than twice as long as the strike. The viewer sees the blow coming, and so can
      follow it however fast it is.
  notes:
    - {line: 1, text: "h is the body's height and leg the share of it that is leg. A body's own settings replace both."}
    - {line: 6, text: "A short stillness makes what follows seem faster."}
    - {line: 9, text: "The arm adds the lean back, so the punch stays level. The near foot keeps its place as dx carries the body on."}
    - {line: 11, text: "The pose is held long enough to be seen."}
  try:
    - {text: "Throw the whole body into it.", with: {lean: 36}}
    - {text: "Hold the threat.", line: 6, replace: "wait 0.06 s", by: "wait 0.6 s"}
  related: [cycle_hurt, cycle_idle, cycle_attack_fours]
  suits: [twos]
