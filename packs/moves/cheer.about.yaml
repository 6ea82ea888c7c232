name: Cheer
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [celebrate, hooray]
set: any
mood: laughing
hands: fist
posture: any
poses:
  high: {follows: [right arm, 10, 100], right: [side, 0.62, -0.74, fist, 10], left: [side, 0.64, -0.74, fist, 10]}
about:
  summary: "Hooray: a crouch, then jumps with both arms flung up."
  purpose: >-
    Use it for winning, or for very good news. It shows the front view, so that the arms make a V
    clear of the head.
  principle:
    name: exaggeration
    text: >-
      The body goes from as small as it can be to as big as it can be in a quarter of a second. The
      contrast carries the feeling.
  notes:
    - {line: 4, text: "The hands come up to the shoulders as the body sinks."}
    - {line: 6, text: "The legs spread with the height of the jump."}
    - {line: 9, text: "One last V, on the ground, gives time to see the pose."}
  try:
    - {text: "Jump four times.", with: {times: 4}}
    - {text: "Keep the feet on the ground and only pump the arms.", with: {height: 0}}
  related: [cheer_fours, clap, hop, groove]
  suits: [twos, legless]
