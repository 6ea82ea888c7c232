packs: packs
style: brand
place: den.svg
time: dusk
weather: rain
cast:
  ada: {looks: an oarswoman, x: 0.4, voice: old_woman, pace: 1.1}
  fox: {body: fox, spot: chair}
  cloud: {body: cloud, x: 0.1, hidden: true, language: en}
props: {mug: {spot: desk}, pear: {image: 🍐, x: 0.5}}
script:
  - {who: ada, enter: door}
  - {who: ada, take_off: hat}
  - {who: ada, wear: boater}
  - {who: ada, look: fox}
  - {who: ada, point: mug}
  - {who: fox, use: mug}
  - {who: fox, put: mug, onto: desk}
  - {who: ada, take: pear}
  - {who: ada, give: pear, to: fox}
  - {who: fox, stand: up}
  - {who: ada, walk: 0.3, gait: sneak}
  - {who: fox, throw: pear, to: ada}
  - {who: fox, greet: ada, how: high_five}
  - {who: fox, touch: ada}
  - {who: fox, emote: idea}
  - {who: ada, sit: desk}
  - {who: fox, lie: ground}
  - {who: fox, exit: door}
  - {place: kitchen, transition: wipe, time: night}
  - {show: cloud, x: 0.7}
  - {who: cloud, does: sigh}
