# What each director likes. The film is cut along the path of the least cost, so only the ratios matter.

calm:
  # Seconds: of the wide shot that opens a place, under which a shot feels hurried, past which it drags, and the limit.
  opening: 2.5
  hurried: 2
  drags: 5
  longest: 12
  # The cost of any cut.
  cut: 0.45
  # A speaker's face should fill this share of the picture's short side.
  face: 0.17
  # How far a slow push goes in.
  push: 0.08
  # The cost of a second of each size of shot, by what is going on.
  costs:
    opening:   {wide: 0,   full: 2,    two: 2.5,  medium: 3,   close: 3.5,  insert: 3}
    action:    {wide: 0.3, full: 0,    two: 0.5,  medium: 1,   close: 2,    insert: 2}
    business:  {wide: 1.1, full: 0.6,  two: 0.05, medium: 0.1, close: 1,    insert: 0}
    talk:      {wide: 0.9, full: 0.8,  two: 0.45, medium: 0.1, close: 0.65, insert: 2}
    feeling:   {wide: 2.4, full: 2,    two: 1.3,  medium: 1,   close: 0,    insert: 3}
    reaction:  {wide: 2.4, full: 1.9,  two: 1.2,  medium: 0.5, close: 0,    insert: 2}
    narration: {wide: 0.3, full: 0.15, two: 0.3,  medium: 0.3, close: 0.7,  insert: 0.2}
    quiet:     {wide: 0.1, full: 0.1,  two: 0.2,  medium: 0.3, close: 0.5,  insert: 0.6}
  # How strong each mood is, from 0, which is plain talk, to 1.
  feelings: &feelings
    {angry: 1, crying: 1, surprised: 1, sad: 0.9, loving: 0.8, disgusted: 0.8, laughing: 0.7, worried: 0.7, embarrassed: 0.7,
     determined: 0.7, smug: 0.6, sceptical: 0.6, bored: 0.3, thinking: 0.3, concerned: 0.2, happy: 0.1}

brisk:
  opening: 1.2
  hurried: 1.3
  drags: 3
  longest: 6
  cut: 0.25
  face: 0.2
  push: 0
  costs:
    opening:   {wide: 0,   full: 2,    two: 2.5, medium: 3,    close: 3.5, insert: 3}
    action:    {wide: 0.5, full: 0,    two: 0.4, medium: 0.8,  close: 2,   insert: 2}
    business:  {wide: 1.4, full: 0.7,  two: 0.1, medium: 0.1,  close: 0.9, insert: 0}
    talk:      {wide: 1.3, full: 1,    two: 0.55, medium: 0.1, close: 0.35, insert: 2}
    feeling:   {wide: 3,   full: 2.4,  two: 1.6, medium: 1.1,  close: 0,   insert: 3}
    reaction:  {wide: 3,   full: 2.2,  two: 1.4, medium: 0.6,  close: 0,   insert: 2}
    narration: {wide: 0.6, full: 0.25, two: 0.3, medium: 0.2,  close: 0.5, insert: 0.1}
    quiet:     {wide: 0.3, full: 0.1,  two: 0.2, medium: 0.25, close: 0.4, insert: 0.6}
  feelings: *feelings
