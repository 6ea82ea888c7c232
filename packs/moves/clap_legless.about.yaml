name: Clap (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
mood: happy
hands: open
about:
  summary: Applause for a broad body, whose arms must swing well in to meet.
  purpose: >-
    The same clap with the elbows brought forward of the belly.
  principle:
    name: spacing
    text: >-
      The hands speed up into each clap and slow down out of it.
  notes:
    - {line: 6, text: "The whole body gives a little with each clap."}
  try:
    - {text: "Clap twelve times.", with: {times: 12}}
    - {text: "Clap slowly.", with: {beat: 0.8}}
  related: [clap, cheer]
  suits: [legless]
