size: 480x270
place: farm
cast: {a: {body: woman, x: 0.62}}
script:
  - {place: farm, time: dusk}
  - {wait: 1}
  - {place: farm, time: night}
  - {wait: 1}
  - {place: farm, weather: snow}
  - {wait: 1}
  - {place: cafe}
  - {wait: 1}
  - {place: cafe, time: night}
  - {wait: 1}
  - {place: street, weather: rain}
  - {wait: 1}
