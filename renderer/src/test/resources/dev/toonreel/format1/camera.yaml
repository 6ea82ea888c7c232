toonreel: 1
size: 720p
fps: 6
place: yard
packs: [packs]
cast:
  bot: {body: ./robot.svg, x: 0.2}
  rex: {body: hound, x: 0.8}
script:
  - {camera: {x: 0.3, y: 0.6, zoom: 2}, for: 1}
  - {camera: {zoom: 3}, for: 0.5}
  - {camera: {x: 0, y: 1}}
  - wait: 0.5
  - together:
      - {camera: {follow: bot, zoom: 2.4}, for: 0.7}
      - {who: bot, run: 0.6}
  - {who: bot, jump: 6}
  - {show: bot, x: 0.3}
  - wait: 0.5
  - {camera: {follow: rex, zoom: 1.3}, for: 1}
  - together:
      - {who: rex, walk: 0.5}
      - {camera: {follow: none}, at: 1}
  - {place: "#fed", transition: fade}
  - {camera: {y: 0.2, zoom: 4}, for: 1}
  - {place: yard}
  - wait: 0.4
