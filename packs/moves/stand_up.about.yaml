name: Stand up
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [stand, get_up, wake_up]
set: any
posture: standing
about:
  summary: Rocks forward and springs back onto its feet from sitting, sleeping or crouching.
  purpose: >-
    Use it after Sit, Sleep or Cower. Going straight to another move takes only the blend's 0.2
    seconds, which is too quick for so big a change.
  principle:
    name: anticipation
    text: >-
      The chest goes forward over the feet before the body rises, as it must in life.
  notes:
    - {line: 4, text: "The legs are left as they were found, so this serves any starting pose."}
    - {line: 11, text: "The legs open evenly and are straight just before the hop, which keeps the feet on the ground."}
  try:
    - {text: "Leap up, as if stung.", with: {spring: 110}}
    - {text: "Gather strength for a whole second first.", with: {windup: 1}}
  related: [stand_up_fours, stand_up_legless, sit, sleep, cower]
  suits: [twos]
