name: Shake head
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [disagree, say_no, refuse]
set: any
mood: sad
hands: open
poses:
  one way: {follows: [head, 0, 20], head: -13, turn: 1}
  other way: {follows: [head, 0, -20], head: 13, turn: -1}
about:
  summary: "A firm no: the head swings over crossed arms, which then sweep the idea away."
  purpose: >-
    Use it for refusing or denying. A flat head can only tilt, so the arms and a frown help to
    say it, from the front.
  principle:
    name: opposing action
    text: >-
      The shoulders go one way as the head goes the other. That keeps the face in one place, as it
      is in a real shake.
  notes:
    - {line: 4, text: "The arms cross and then keep still, so the eye goes to the head."}
    - {line: 8, text: "The sweep lands with the last full swing."}
    - {line: 9, text: "Two ever smaller swings let the shake run out."}
  try:
    - {text: "Shake five times: absolutely not.", with: {times: 5}}
    - {text: "Swing less, for a gentle no.", with: {swing: 5}}
  related: [shake_head_fours, nod, shrug]
  suits: [twos, legless]
