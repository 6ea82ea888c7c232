name: Cower
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [tremble, cringe]
set: any
mood: worried
hands: open
posture: any
about:
  summary: A start of fright, then a trembling crouch with the hands up.
  purpose: >-
    Use it when something scary is in front of the actor. It shows the side view, and shrinks from
    whatever the actor faces.
  principle:
    name: the take
    text: >-
      The body shoots up for an instant before it shrinks. That jolt marks the moment of seeing.
  notes:
    - {line: 5, text: "dy lowers the body by what the bent knees take from the legs, which is nothing on a body without any."}
    - {line: 6, text: "About six shivers a second. Much faster, and they would fall between the frames."}
    - {line: 12, text: "It slowly dares to look."}
  try:
    - {text: "Shake three times as hard.", with: {shiver: 4.5}}
    - {text: "Hold quite still, hoping not to be seen.", with: {shiver: 0}}
  related: [cower_fours, slump, cry]
  suits: [twos, legless]
