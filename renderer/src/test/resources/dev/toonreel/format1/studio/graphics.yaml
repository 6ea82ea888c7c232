packs: packs
style: brand
title: The quarter
cast: team.cast.yaml
script:
  - {shot: medium, of: Mara}
  - {label: Mara Nguyen, detail: Sales, stay: 2}
  - {who: Mara, say: Ask Nguyen., translation: Pregunta a Nguyen., pace: 0.9, mood: smug}
  - {shot: auto}
  - {slide: {title: Sales, chart: {May: 3, June: 5}}}
  - {sound: ding}
  - {who: Dev, say: June was better.}
  - {slide: {title: Next, bullets: [Call]}}
  - {bullet: Write}
  - {who: Dev, say: Here is what we do.}
  - {slide: none}
  - {music: none}
  - {banner: Thank you, stay: 1.5}
  - {wait: 2}
  - {fade: out}
