toonreel: 1
about: A presenter in a plain studio, with labels and slides.
extends: story
effects: false
place: studio
