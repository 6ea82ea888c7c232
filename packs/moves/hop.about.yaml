name: Hop
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [bounce]
set: any
about:
  summary: A quick hop on the spot, with a squash before and after.
  purpose: >-
    A small burst of joy or surprise. It is only acting: the actor's position does not change, so
    use the jump step to get over or onto something.
  principle:
    name: squash and stretch
    text: >-
      The body is short and wide on the ground and long and thin as it leaves. Its bulk stays the
      same, so it looks springy and not as if it grew.
  notes:
    - {line: 8, text: "Rising slows and falling speeds up, as they do under gravity."}
    - {line: 9, text: "The arms are still going up as the body comes down."}
  try:
    - {text: "Hop three times in a row.", with: {times: 3}}
    - {text: "Go twice as high.", with: {height: 160}}
  related: [hop_fours, cheer, cycle_jump]
  suits: [twos, legless]
