name: Sleep (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
mood: asleep
posture: sitting
about:
  summary: Sags into a heap that swells and sinks with each slow breath.
  purpose: >-
    Sleep, for a body with no legs to fold.
  principle:
    name: squash and stretch
    text: >-
      The whole body does the breathing.
  notes:
    - {line: 4, text: "A yawn comes first."}
  try:
    - {text: "Breathe twice as fast.", with: {breath: 2}}
    - {text: "Let the head hang right down.", with: {droop: 26}}
  related: [sleep, sit, stand_up]
  suits: [legless]
