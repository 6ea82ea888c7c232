toonreel: 1
about: A brisk vertical clip with large captions.
extends: story
size: vertical
pacing: brisk
director: brisk
safe_area: social
# The floor under the cast lets the camera keep even a small face above the covered part.
ground: 0.79
loudness: -14
speech: words
palette: {accent: "#e0245e", plate: "#1d1726"}
