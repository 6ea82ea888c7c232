name: Sway
version: 1.0.0
license: CC0-1.0
author: Jabbertoon
aliases: ["c4c:beh:hold"]
set: any
about:
  summary: An easy stand that bobs and rocks while the arms float out and in.
  purpose: >-
    Use it for someone at ease, with nowhere to be. There is enough going on in it to carry
    a shot in which nothing else happens. On four legs, the front pair does what the arms would.
  principle:
    name: slow in and slow out
    text: >-
      A sine is fastest halfway and comes to a stop at each end. Every turn is cushioned,
      which the eye takes for weight and calm.
  notes:
    - {line: 2, text: "An abssin wave stays on one side of zero, so the body goes up to 12 pixels off the ground and never into it."}
    - {line: 3, text: "With the next line, this trades width for height and back, once in two bobs."}
    - {line: 5, text: "One full rock takes 5.2 seconds. It shares no short beat with the bob, so the move never seems to repeat."}
    - {line: 6, text: "The offset holds the arm 6 degrees out, and the wave adds or takes 5."}
    - {line: 7, text: "Opposite signs make the other arm its mirror image."}
  try:
    - {text: "Widen the rock to 6 degrees, and it turns into a slow dance.", line: 5, replace: amp 1.4, by: amp 6}
    - {text: "Lower the bob to 3 pixels, which leaves the arms to do the acting.", line: 2, replace: amp -12, by: amp -3}
  related: [breathe, fidget, peck, groove]
