boater:
  slot: hat
  words: [straw boater]
  colors: {hat: "#efcf86"}
