name: Talk
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [speak, chat, explain]
set: any
about:
  summary: Small gestures of the hands, head and shoulders that go with speech.
  purpose: >-
    An idle actor plays this on top of its idle move whenever it says a line. It shows no view and
    sets no mood, so it fits any line from either side. The mouth is moved by the voice, not by this
    move.
  principle:
    name: secondary action
    text: >-
      The words are the main action. The hands mark a stress now and then and rest in between, so
      they back the line up without competing with it.
  notes:
    - {line: 1, text: "energy scales every gesture."}
    - {line: 4, text: "The right hand opens the line. A positive turn is outward from the front and forward from the side, so it reads in both."}
    - {line: 5, text: "A short drop of the forearm marks a stressed word."}
    - {line: 19, text: "The left hand takes over as the right one sinks. Two hands doing the same thing at once look like a puppet's."}
    - {line: 26, text: "A quick nod rides on the slow tilt of the next line."}
  try:
    - {text: "Halve every gesture, for someone shy.", with: {energy: 0.5}}
    - {text: "Nod hard on every beat, like someone laying down the law.", line: 26, replace: "1.8*energy", by: "6*energy"}
  related: [talk_fours, nod, shrug, point]
  suits: [twos, legless]
