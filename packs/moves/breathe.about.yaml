name: Breathe
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
about:
  summary: A quiet stand with a small lift, a slight rock and loose hands.
  purpose: >-
    This is what an actor does when the script gives it nothing else. It keeps a listener alive
    without drawing the eye from whoever is speaking.
  principle:
    name: moving hold
    text: >-
      A drawing that stops dead reads as a picture of a character. A little drift is enough
      for it to read as someone who is waiting.
  notes:
    - {line: 2, text: "The body lifts 9 pixels and comes down again every 2 seconds."}
    - {line: 4, text: "It grows taller as it narrows, so its bulk seems to stay the same."}
    - {line: 5, text: "The rock is less than half of Sway's. Its 8 seconds hold a whole number of every other wave, so the move loops as it is."}
    - {line: 7, text: "Hands and claws dangle while the arms stay still. A body skips the ones that it lacks."}
  try:
    - {text: "Lift four times as often, like someone who has just run up the stairs.", line: 2, replace: every 2 s, by: every 0.5 s}
    - {text: "Fill the chest much more, for a deep and sleepy breath.", line: 4, replace: amp 0.012, by: amp 0.05}
  related: [sway, fidget, still]
