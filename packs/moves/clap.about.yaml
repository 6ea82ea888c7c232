name: Clap
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [applaud]
set: any
about:
  summary: A round of applause in front of the chest, with a bounce on each clap.
  purpose: >-
    Use it for praise or delight. It shows the front view, where the hands can be seen to meet.
  principle:
    name: spacing
    text: >-
      The hands speed up until they hit and slow down as they part. The sudden stop is what makes a
      clap, even with no sound.
  notes:
    - {line: 6, text: "The in ease is fastest at its end, where the hands meet."}
    - {line: 7, text: "Parting takes longer than meeting."}
  try:
    - {text: "Clap twelve times, for a standing ovation.", with: {times: 12}}
    - {text: "Slow each clap to 0.8 seconds, and it turns sarcastic.", with: {beat: 0.8}}
  related: [clap_fours, clap_legless, cheer, laugh]
  suits: [twos]
