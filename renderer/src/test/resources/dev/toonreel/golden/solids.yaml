packs: [packs]
place: "#cfe8f5"
speech: subtitles
solids:
  - {x: 0.45, y: 0.78, width: 0.15, height: 0.14, look: crate}
  - {x: 0.68, y: 0.6, width: 0.25, height: 0.06, look: earth}
cast:
  ada: {body: kid, x: 0.2, voice: none}
props:
  ball: {x: 0.8, y: 0.6}
script:
  - together:
      - {who: ada, leap: 0.52}
      - {who: ada, say: "Up we go, onto the crate.", for: 2}
