toonreel: 1
about: One wide shot, speech bubbles and babble. Every other style starts from this one.
size: 1080p
place: meadow
voice: babble
casting: plain
directions: plain
staging: plain
pacing: plain
acting: plain
director: none
safe_area: none
speech: bubbles
effects: false
loudness: none
paging: false
labels: false
design: storybook
palette: {accent: "#d23f34", text: white, plate: "#3b2a35"}
