name: Sleep
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [doze, nap, snore]
set: any
mood: asleep
posture: sitting
about:
  summary: Sinks to the ground and dozes sitting up, the head nodding with each slow breath.
  purpose: >-
    Use it for bedtime or for deep boredom. It shows the side view. Follow it with Stand up to wake.
  principle:
    name: slow in and slow out
    text: >-
      The breath in is long and the breath out is shorter, and both ease to a stop. Nothing in it is
      sudden.
  notes:
    - {line: 1, text: "Set seated to 1 after Sit, to skip the way down."}
    - {line: 7, text: "The head goes down last, when the body has settled."}
    - {line: 9, text: "Each breath lifts the head a little."}
  try:
    - {text: "Breathe twice as fast, as in a busy dream.", with: {breath: 2}}
    - {text: "Let the head hang right down.", with: {droop: 34}}
  related: [sleep_fours, sleep_legless, sit, stand_up, slump]
  suits: [twos]
