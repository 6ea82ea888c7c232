# Render it with: toonreel render THIS_FILE -o clip.mp4
# `toonreel pack list` shows the bodies, places, props and moves.
toonreel: 1
style: classic
place: meadow
cast:
  ada: {body: person, x: 0.35, colors: {shirt: "#4f9d8f"}}
  rex: {body: dog, x: 0.65}
script:
  - together:
      - {who: ada, does: wave_hello}
      - {who: ada, say: "Hello, world!", mood: happy}
  - {who: rex, enter: right, for: 2}
  - {who: rex, say: Woof!}
  - {who: rex, jump: 5}
  - wait: 1
