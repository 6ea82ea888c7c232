# One greeting for each row of people.csv. The vars serve when it is rendered alone.
size: 720p
vars: {name: friend, message: Have a lovely day!, host: dog, place: meadow}
place: ${place}
cast:
  host: {body: "${host}", x: 0.4}
props:
  gift: {image: gift, x: 0.65}
script:
  - {who: host, say: "Hello, ${name}!", mood: happy}
  - {who: host, does: cycle_jump}
  - {who: host, say: "${message}"}
