about: A telephone that rings twice.
words: [phone, telephone, phone ring, ring, ringtone, phone call, telefono]
level: -25
room: 0.15
parts:
  - {instrument: bell, notes: D6 F6, step: 0.025, length: 0.25, decay: 0.35, at: [0, 1.5],
     times: 18, every: 0.05}
