name: Bow
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [take_a_bow, thank]
set: any
about:
  summary: A stage bow from the hips, with one hand at the waist and the other swept back.
  purpose: >-
    Use it to thank an audience or to greet someone grandly. It shows the side view, since a bend
    towards the viewer cannot be seen.
  principle:
    name: anticipation
    text: >-
      The chest lifts and the hand goes out before the body folds. A small move the wrong way tells
      the eye where to look for the big one.
  notes:
    - {line: 5, text: "The hips slide back to balance the chest, by just as much as keeps the feet in place."}
    - {line: 11, text: "The face stays up as the chest starts down, and follows late."}
  try:
    - {text: "Bend only 20 degrees, for a polite greeting.", with: {depth: 20}}
    - {text: "Stay down for two seconds while the applause lasts.", with: {pause: 2}}
  related: [bow_fours, bow_legless, nod, wave_hello]
  suits: [twos]
