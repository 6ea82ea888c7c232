# toonreel render samples/two-shots.yaml -o two-shots.mp4
title: A Souvenir
place: room
cast:
  ines: {body: person, name: Inés, x: 0.24, facing: right, colors: {shirt: "#35aa9c", hair: "#33282e"}}
  theo: {body: kid, name: Theo, x: 0.58, facing: left}
  zib: {body: monster, name: Zib, x: 0.84, height: 330, colors: {fur: "#5fbf8a"}, hidden: true}
props:
  star: {hidden: true}
script:
  - {who: theo, hold: star}
  - {wait: 2.5}
  - {who: ines, say: "Theo, why is your snack glowing?", mood: thinking}
  - {wait: 0.3}
  - together:
      - {camera: {x: 0.45, y: 0.8, zoom: 1.4}, for: 1}
      - {who: theo, say: "It's only a small star. Nobody will miss it.", mood: happy}
  - {wait: 0.3}
  - together:
      - {camera: {x: 0.5, y: 0.5, zoom: 1}, for: 0.8}
      - {who: ines, say: Put it back where you found it., mood: angry}
      - {who: ines, does: point}
  - {wait: 0.3}

  - together:
      - {place: space, transition: fade}
      - {who: theo, face: right}
      - {who: ines, mood: neutral}
  - {caption: One very long walk later}
  - {who: zib, enter: right}
  - together:
      - {who: zib, say: "My night light! I haven't slept for days!", mood: surprised}
      - {who: zib, does: hop}
  - {wait: 0.3}
  - {who: theo, say: Sorry. I only licked it once., mood: sad}
  - {who: theo, walk: zib}
  - {who: zib, hold: star}
  - {who: zib, does: sleep}
  - {wait: 1.5}
  - {who: theo, face: ines}
  - {who: theo, say: "And the moon? Do I have to give that back too?", mood: worried}
  - {who: ines, mood: surprised}
  - {who: ines, face: front}
  - {camera: {x: 0.24, y: 0.6, zoom: 2.1}, for: 0.4}
  - {wait: 1.5}
