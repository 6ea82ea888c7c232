toonreel: 1
about: A cast, staged, voiced and edited film, with subtitles.
voice: auto
casting: full
directions: full
staging: full
pacing: calm
acting: full
director: calm
speech: subtitles
effects: true
loudness: -16
paging: true
design: broadcast
