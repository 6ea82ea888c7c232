name: Groove
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [dance, boogie]
set: any
hands: fist
about:
  summary: "A dance on the spot: the knees bounce on each beat while the arms take turns in the air."
  purpose: >-
    Use it with music, or for a party. Set beat to 60 divided by the tune's beats a minute. It shows
    the front view.
  principle:
    name: rhythm
    text: >-
      The knees mark every beat and the arms every second one. Two tempos that fit each other make a
      dance out of a bounce.
  notes:
    - {line: 6, text: "The knees go outward, and the body drops onto the beat."}
    - {line: 9, text: "The body leans away from the raised arm."}
    - {line: 14, text: "The head and hands swing a little behind the body."}
  try:
    - {text: "Speed up to 170 beats a minute.", with: {beat: 0.353}}
    - {text: "Lean twice as far.", with: {lean: 14}}
  related: [groove_fours, sway, cheer, peck]
  suits: [twos, legless]
