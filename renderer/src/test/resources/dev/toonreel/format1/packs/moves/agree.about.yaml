name: Agree
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [concur]
set: any
mood: happy
about:
  summary: Two nods, with the tail going.
  purpose: For a listener who likes what they hear.
  principle: {name: secondary action, text: The tail backs up what the head says.}
  notes:
    - {line: 7, text: Only a deep nod pauses at the bottom.}
  try:
    - {text: Nod four times., with: {times: 4}}
    - {text: Wag harder., line: 4, replace: amp 10, by: amp 25}
  related: [sway]
  suits: [fours]
