name: Nod
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [agree, say_yes]
set: any
about:
  summary: "A clear yes: the chin lifts, then dips twice, the second time less."
  purpose: >-
    Use it for agreeing, or to show that a listener follows. It shows the side view, because from
    the front a turning head tilts instead of nodding.
  principle:
    name: timing
    text: >-
      The head drops quickly and comes up slowly. The quick half is the one that the eye counts as
      the nod.
  notes:
    - {line: 4, text: "The chin goes up first, which doubles the way down."}
    - {line: 8, text: "The last nod is smaller, so the move dies away instead of stopping."}
  try:
    - {text: "Nod five times, eagerly.", with: {times: 5}}
    - {text: "Barely dip the chin, for a cool greeting.", with: {depth: 6}}
  related: [nod_fours, shake_head, bow, talk]
  suits: [twos, legless]
