about: Two soft notes, as for a message.
words: [notification, notify, email, email ding, phone ding, phone ping, phone chime, message,
  inbox, text, alert]
room: 0.15
parts:
  - {instrument: marimba, notes: G5 D6, step: 0.11, length: 0.6}
