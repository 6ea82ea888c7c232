name: Sit
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [sit_down]
set: any
posture: sitting
about:
  summary: Sits down on the ground with the knees up, and stays there.
  purpose: >-
    Use it for a picnic, a rest or a story. It shows the side view. Follow it with Stand up to rise
    again.
  principle:
    name: weight
    text: >-
      The chest leans forward to balance the hips on the way down, and the body gives a little when
      the seat lands.
  notes:
    - {line: 1, text: "seat is how far above the ankles the hips come to rest. A body with a low belly, like the bird, sets its own."}
    - {line: 4, text: "First a squat, with the arms out for balance."}
    - {line: 5, text: "The hips drop by the length of the legs, so the seat meets the ground on any body."}
    - {line: 13, text: "The feet slide out, flat on the ground, as the seat drops."}
  try:
    - {text: "Lounge well back.", with: {lean: 18}}
    - {text: "Tap the knee impatiently.", line: 10, replace: "every 2 s", by: "every 0.4 s"}
  related: [sit_fours, sit_legless, stand_up, sleep]
  suits: [twos]
