# Render it with: toonreel render THIS_FILE
# `toonreel pack list` shows the bodies, places, props and moves.
toonreel: 1
style: explainer
title: Safer passwords
cast:
  mara: {body: woman, name: Mara Okafor, role: security lead, x: 0.4}
script:
  - {who: mara, say: Two small habits keep your accounts safe.}
  - slide: Two habits
  - bullet: Use a long phrase
  - {who: mara, say: "First, use a long phrase that only you would think of."}
  - bullet: Never use it twice
  - {who: mara, say: "Second, never use it anywhere else."}
  - slide: {title: Letters in a password, chart: {Weak: 6, Fair: 10, Strong: 20}}
  - {who: mara, say: "The longer it is, the harder it is to guess."}
  - slide: none
  - banner: Long and unique
  - {who: mara, say: So keep it long and keep it unique., mood: happy}
  - wait: 1
