about: A light bulb going on.
words: [idea, light bulb, lightbulb, eureka, aha]
room: 0.25
level: -25
parts:
  - {instrument: celesta, notes: B5 E6, step: 0.07, length: 1}
