about: A large bell, tolling twice.
words: [church bell, toll, clock strike, clock chime, bong, dong]
room: 0.3
echo: 1.5
parts:
  - {pitch: 330, partials: [0.5, 1, 1.19, 1.5, 2, 2.5, 3, 4.07],
     strengths: [0.4, 0.7, 0.6, 0.2, 1, 0.2, 0.4, 0.2], decay: 3, damping: 0.5, at: [0, 1.4]}
