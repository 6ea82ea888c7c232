name: Slump
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [sulk, mope]
set: any
mood: sad
posture: any
about:
  summary: A breath in, then everything sags and stays down, with a sigh now and then.
  purpose: >-
    Use it for disappointment or tiredness. It shows the side view, where the bent back makes the
    outline.
  principle:
    name: weight
    text: >-
      The back gives way first, and the head and arms drop after it and swing. Parts that hang
      instead of being held look heavy.
  notes:
    - {line: 4, text: "The breath in."}
    - {line: 6, text: "The arms turn forward by as much as the back has bent, so they hang straight down."}
  try:
    - {text: "Sag only half as far, for a small let-down.", with: {droop: 8}}
    - {text: "Sigh again without a pause.", line: 9, replace: "1.4", by: "0.1"}
  related: [slump_fours, cry, cower, sit]
  suits: [twos, legless]
