# What `instrument` names in a recipe. A part's own keys beat these.

# Struck. The partials are the modes of a bar, a bell, a plate or a board.
marimba: {partials: [1, 4, 9.9], strengths: [1, 0.25, 0.05], decay: 0.9, damping: 0.9, release: 0.15}
celesta: {partials: [1, 2, 4, 5.4], strengths: [1, 0.12, 0.1, 0.03], decay: 1.8, release: 0.3}
vibes: {partials: [1, 4], strengths: [1, 0.15], decay: 3, tremolo: [5, 0.25], release: 0.2}
bell: {partials: [1, 1.003, 2.76, 5.4], strengths: [1, 0.4, 0.3, 0.1], decay: 1.2, attack: 0.001}
metal: {partials: [1, 1.59, 2.14, 2.65, 3.6, 4.9], strengths: [1, 0.8, 0.7, 0.5, 0.4, 0.2],
        damping: 0.4, attack: 0.001}
wood: {partials: [1, 1.7, 2.6, 3.9, 5.5], strengths: [1, 0.8, 0.6, 0.4, 0.2], decay: 0.13,
       attack: 0.001}

# Strings, whose high harmonics die first.
piano: {partials: [1, 2.001, 3.003, 4.007, 5.014, 6.024], strengths: [1, 0.45, 0.2, 0.12, 0.05, 0.03],
        decay: 4.5, attack: 0.004, release: 0.3}
keys: {partials: [1, 2, 3, 7], strengths: [1, 0.3, 0.08, 0.02], decay: 3.5, attack: 0.004,
       release: 0.15}
ukulele: {partials: [1, 2, 3, 4, 5, 6], strengths: [1, 0.6, 0.35, 0.15, 0.08, 0.05], decay: 1.5,
          release: 0.06, strum: 0.011}
harp: {partials: [1, 2, 3, 4], strengths: [1, 0.35, 0.12, 0.05], decay: 2.4, damping: 1, release: 0.5}
pizzicato: {partials: [1, 2, 3, 4, 5], strengths: [1, 0.7, 0.4, 0.2, 0.1], decay: 0.55,
            attack: 0.005, release: 0.1}
bass: {partials: [1, 2, 3, 4], strengths: [1, 0.55, 0.22, 0.08], decay: 2.8, attack: 0.008,
       release: 0.07}

# Held.
strings: {wave: saw, partials: [1, 1.004, 0.9965], strengths: [1, 0.5, 0.5], low: 1300, attack: 0.35,
          release: 0.45}
violin: {wave: saw, low: 2200, vibrato: [5.5, 0.14], swell: [0.7, 1, 0.8], attack: 0.14, release: 0.2}
flute: {partials: [1, 2, 3], strengths: [1, 0.18, 0.05], vibrato: [5, 0.09], swell: [0.9, 1, 0.7],
        attack: 0.06, release: 0.12}
clarinet: {partials: [1, 3, 5, 7], strengths: [1, 0.45, 0.18, 0.05], attack: 0.025, release: 0.06}
brass: {wave: saw, low: 1700, sweep: [0.8, 1.4, 1.2, 1.1, 0.9], vibrato: [5.5, 0.05], attack: 0.025,
        release: 0.08}
synth: {wave: square, low: 1800, sweep: [1.4, 0.6], decay: 1.2, attack: 0.004, release: 0.06}

# Drums.
kick: {pitch: 55, glide: [16, 3, 0, 0, -1, -2], decay: 0.28, length: 0.28}
tom: {partials: [1, 1.5, 2], strengths: [1, 0.4, 0.25], decay: 0.5, release: 0.2,
      glide: [2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
snare: {wave: noise, pitch: 2400, partials: [1, 0.1], strengths: [0.6, 1], damping: 0, low: 7000,
        decay: 0.17, length: 0.17}
shaker: {wave: noise, pitch: 6500, q: 1.5, low: 10000, decay: 0.09, attack: 0.008, length: 0.09}
cymbal: {wave: noise, pitch: 3400, partials: [1, 1.45, 2.1, 2.8], strengths: [0.7, 1, 1, 0.7], q: 5,
         damping: 0.2, decay: 1.8}

# For effects. A bubble's pitch rises as it nears the surface; air is one long note to each side.
bubble: {glide: [0, 4, 11], decay: 0.08, release: 0.005}
throat: {wave: saw, formants: [750, 1200], low: 3500, attack: 0.02, release: 0.04}
air: {wave: noise, q: 0.7, attack: 1, release: 1, at: [0, 0], pan: [-0.8, 0.8]}
