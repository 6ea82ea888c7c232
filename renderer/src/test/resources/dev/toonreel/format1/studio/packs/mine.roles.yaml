rower:
  words: [oarswoman]
  wears: [boater, shorts]
