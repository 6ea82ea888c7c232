# Render it with: toonreel render THIS_FILE
# `toonreel pack list` shows the bodies, places, props and moves.
toonreel: 1
style: short
place: kitchen
cast:
  sam: {body: man, x: 0.3}
  kit: {body: girl, x: 0.66}
script:
  - banner: The last cookie
  - {who: sam, say: "Who ate the last cookie?", mood: angry}
  - {who: kit, say: Not me. I only had the first eleven.}
  - {who: sam, say: There were only eleven!, mood: surprised}
  - {who: kit, say: Then it is a mystery., mood: happy}
  - wait: 1
