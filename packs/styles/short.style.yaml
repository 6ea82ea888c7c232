toonreel: 1
about: A brisk vertical clip with large captions.
extends: story
size: vertical
pacing: brisk
loudness: -14
