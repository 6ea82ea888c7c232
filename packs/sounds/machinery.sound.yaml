about: 'Ambience: machines that hum and turn.'
words: [machinery, factory, hum, generator, conveyor]
near: [fridge, warehouse, lab]
loop: 8
level: -44
parts:
  - {instrument: air, pitch: 300, low: 1200, tremolo: [2, 0.3]}
  - {pitch: 100, partials: [1, 2, 3, 5], attack: 0.5, release: 0.5, gain: -4}
