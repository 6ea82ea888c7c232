name: Wave hello
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [wave, hello, greet, wave_goodbye]
set: any
hands: [relaxed, open]
about:
  summary: A big friendly wave of the right hand, with the body leaning away from it.
  purpose: >-
    Use it to greet someone or to see them off. It turns to the front, where the hand shows clear of
    the face.
  principle:
    name: overlapping action
    text: >-
      The forearm leads each swing and the hand arrives late. Joints that turn one after another
      make an arm look loose instead of hinged.
  notes:
    - {line: 4, text: "The arm tucks in a little before it goes out."}
    - {line: 5, text: "The upper arm stops about level. Any higher, and the hand would cross a big head."}
    - {line: 9, text: "The arm falls just past its rest, then settles."}
    - {line: 16, text: "The same beat as the forearm, 0.07 seconds later."}
  try:
    - {text: "Wave six times, as if to someone far away.", with: {times: 6}}
    - {text: "Swing half as far, for a shy hello.", with: {swing: 9}}
  related: [wave_hello_fours, cheer, bow, point]
  suits: [twos, legless]
