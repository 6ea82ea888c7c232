toonreel: 1
about: A presenter in a plain studio, with labels and slides.
extends: story
effects: false
place: studio
labels: true
font: Nunito
palette: {accent: "#1f6fde", text: "#17233b", plate: white}
