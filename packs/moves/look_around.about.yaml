name: Look around
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [search, look]
set: any
hands: [fist, open]
about:
  summary: With a hand shading the eyes, the body leans out to one side and then the other.
  purpose: >-
    Use it for someone who has lost something or is waiting for someone. It shows the front view,
    which has both sides to look at.
  principle:
    name: leading action
    text: >-
      The head sets off first and the body follows, as if pulled along by what the eyes want to see.
  notes:
    - {line: 5, text: "One hand goes to the brow and the other to the hip."}
    - {line: 6, text: "It stretches up to see a little further."}
    - {line: 13, text: "The head turns 0.15 seconds before the torso does."}
  try:
    - {text: "Peer for a second and a half each way.", with: {pause: 1.5}}
    - {text: "Lean less, for a glance on the sly.", with: {lean: 5}}
  related: [look_around_fours, think, point]
  suits: [twos, legless]
