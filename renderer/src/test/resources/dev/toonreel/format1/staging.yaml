toonreel: 1
title: Staging
size: 720p
fps: 2
place: "#fed"
speech: bubbles
packs: [packs]
fonts: ["${font}"]
vars: {name: nobody, pause: 0.25}
music: {file: beep.wav, volume: 0.5, loop: true, fade: 1, duck: 0.3}
ground: 0.9
cast:
  bot: {body: ./robot.svg, name: Robot, x: 0.3, voice: babble, pitch: 150, mood: happy}
  rex: &hound {body: hound, x: 0.8, facing: left, colors: {fur: tan}, voice: none, shadow: false}
  ghost: {<<: *hound, body: blob, colors: {}, x: 0.5, hidden: true, listens: false, idle: none}
props:
  stick: {x: 0.6, height: 30, tilts: true}
  sign: {image: packs/props/stick.svg, x: 0.1, y: 0.5, hidden: true, shadow: false}
script:
  - {who: bot, enter: left, for: 1.2}
  - {who: bot, say: "Hello, ${name}! It costs $5, or $${pause}; ${$}{this} stays.", mood: surprised}
  - {who: rex, say: 007, audio: beep.wav, cues: beep.tsv}
  - {who: rex, mood: wistful}
  - {who: rex, run: stick}
  - {who: rex, hold: stick}
  - together:
      - {who: rex, walk: bot}
      - {camera: {x: 0.4, y: 0.7, zoom: 1.5}, for: 1}
  - {who: rex, drop: stick}
  - {sound: beep.wav, volume: 0.5}
  - wait: ${pause}
  - {camera: {follow: rex}}
  - {caption: No, stay: 0.9}
  - {place: yard, transition: fade}
  - {show: ghost, x: 0.9, y: 0.8, facing: front}
  - {show: sign}
  - {who: ghost, face: bot}
  - {who: ghost, say: 1.50, for: 0.8}
  - {hide: ghost}
  - {place: packs/places/yard/place.svg, transition: cut}
  - {who: bot, face: right}
  - {who: rex, exit: right, gait: run}
  - {who: rex, enter: right, x: 0.9, gait: run}
  - {who: rex, walk: stick, for: 1}
  - {caption: A caption of thirty characters}
  - {place: transparent}
  - {who: bot, exit: left, for: 1}
  - {title: The end}
