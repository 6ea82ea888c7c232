# The small words of English, by the part that they play in a direction.
words:
  article: >-
    the, this, these, those, another, some, several, any, every, more, two, three, four, five, six, ten, a few, a couple of, a pair of,
    lots of, a lot of, one of, one of the, all the, both the
  indefinite: a, an, one
  possessive: his, its, their, my, your, our, his own, her own, their own
  he: he, him
  she: she
  her: her
  it: it
  they: they, them, they all, all of them, the group, the team, the friends, we, each of them
  both: both, they both, the two, the two of them, both of them, the pair, the couple
  everyone: >-
    everyone, everybody, all, all three, all four, the whole class, the whole team, the whole family, the class, omnes, all together,
    the entire class, the entire team, the whole group, the whole office, the whole room, all of us
  others: the others, everyone else, everybody else, the rest of them, the other
  each_other: each other, one another
  self: himself, herself, itself, themselves, myself
  there: there
  link: >-
    to, at, on, onto, on to, upon, in, into, in to, inside, outside, from, with, by, for, of, off, off of, out, out of, out from, up,
    down, over, under, underneath, beneath, behind, beside, near, next to, close to, in front of, on top of, opposite, across,
    across from, through, along, around, round, about, past, toward, towards, away, away from, back, forward, forwards, backward,
    backwards, upward, upwards, downward, aside, against, between, among, above, below, like, closer, together, alongside, amid, home,
    upstairs, downstairs, indoors, outdoors, ahead, apart, after, except, except for, apart from, atop
  be: >-
    is, are, was, were, am, be, being, has been, have been, remains, stays, remained, stayed, seems, seemed, becomes, became, feels,
    felt, grew, we see, we find, we meet, we open on, is discovered, are discovered, is seen, are seen, is found, can be seen, is busy,
    are busy, appears to be, seems to be, is left, are left, is now, we discover, open on
  lead: >-
    starts to, start to, started to, begins to, begin to, began to, starts, start, started, begins, begin, began, continues to,
    continue to, continued to, continues, continued, keeps, keep, kept, keeps on, carries on, goes on, resumes, proceeds to,
    manages to, managed to, goes back to, went back to, can't help but, can't stop, cannot stop, couldn't stop, could not stop,
    sets about, is in the middle of, gets back to
  stop: stops, stopped, quits, finishes, finished, ceases
  wish: >-
    wants, want, wanted, wishes, wish, wished, hopes, hoped, hoping, wanting, would, could, should, might, must, may, will, can, shall,
    is about to, was about to, about to, is going to, was going to, ready to, tries, try, tried, trying, attempts, attempted,
    attempting, pretends, pretended, pretending, plans, planned, means to, meant to, intends, needs, needed, has to, had to, ought to,
    considers, considering, thinks about, thinks of, thinking about, thinking of, thought about, thought of, dreams, dreamed, dreamt,
    dreaming, imagines, imagined, imagining, remembers, remembered, remembering, almost, nearly, threatens, threatened, promises,
    promised, longs, longed, likes, liked, loves, loved, hates, hated, used to, always, usually, often, sometimes, every day,
    every morning, every night, every evening, each day, each morning, decides, decided, offers to, prepares to, is supposed to,
    is told to, is asked to, maybe, perhaps, goes to say, has left, have left, had left
  not: >-
    not, never, no longer, nobody, no one, noone, neither, nor, none of them, doesn't, don't, didn't, isn't, aren't, wasn't, weren't,
    can't, cannot, couldn't, won't, wouldn't, hasn't, haven't, hadn't, doesnt, dont, didnt, isnt, cant, wont, does not, do not,
    did not, has not, had not, refuses to, refused to, refusing to, fails to, failed to, forgets to, forgot to, unable to, barely,
    hardly
  unreal: if, as if, as though, unless, whether, without, instead of, rather than, because, how, why, what, so that, in case, whenever, that
  and: and, but, or, yet, plus, "and yet"
  then: then, and then, so, before, until, when, after that, after which, next, afterwards, only to, and so, just then
  while: while, as, whilst, meanwhile, just as, at the same time
  who: who, which
  filler: >-
    just, still, also, too, again, now, very, really, quite, rather, slightly, somewhat, a little bit, a bit, half, even, already,
    finally, suddenly, immediately, eventually, at last, at once, soon, straight, right away, once, once more, once again, only,
    clearly, visibly, obviously, completely, totally, utterly, fully, extremely, increasingly, all of a sudden, instead, anyway, here,
    for a moment, for a second, for a sec, for a while, for a beat, one by one, in unison, in turn, one day, one morning, one night,
    one evening, once upon a time, long ago, at first, simply, actually, literally, basically, kinda, kind of, sort of, cont'd, contd,
    continuing, alone, next door, hard, at long last, deeply, further, almost immediately, side by side, hand in hand, arm in arm,
    mid sentence, mid-sentence, all over, all the while, as usual, as always, for a long moment, for a long time, after a moment,
    after a while, after a beat, after a pause, a moment later, moments later, seconds later, at that moment, this time, way too,
    a touch, a tad, ever so, pretty, super, almost too, in response, in reply, in agreement, with great care, mid air, in the process,
    all at once, one at a time, single file, in single file, like nothing happened, for emphasis, for good measure, by accident,
    accidentally, for the first time, one last time, one more time, repeatedly, over and over, again and again, momentarily, briefly,
    promptly, instantly, nonstop, constantly, endlessly, twice more, yet again
  # The words that a direction's people have, and that are never props.
  body: >-
    hand, hands, arm, arms, head, face, eye, eyes, ear, ears, nose, mouth, lip, lips, jaw, chin, cheek, cheeks, brow, forehead, eyebrow,
    eyebrows, hair, beard, neck, throat, shoulder, shoulders, chest, belly, tummy, stomach, hip, hips, leg, legs, knee, knees, lap,
    foot, feet, toe, toes, finger, fingers, thumb, thumbs, fist, fists, palm, palms, wrist, elbow, tail, wing, wings, paw, paws, beak,
    tongue, teeth, temples, heart, voice, breath, pocket, pockets, sleeve, sleeves, knuckles, nails, ankle, heel, heels, whiskers,
    moustache, mustache, hoof, hooves, snout, antennae, eyelashes, nostrils, temple, waist, muscles, flipper, flippers, claw, claws,
    muzzle, jaws, fur, shin, thigh, fingertips, forearm, eyelid, eyelids, lashes
  attempt: >-
    tries to, try to, tried to, trying to, attempts to, attempt to, attempted to, attempting to, struggles to, struggling to,
    struggled to, strains to, straining to, pretends to, pretend to, pretended to, pretending to, pretends to be, pretending to be
# Forms that no ending explains.
forms:
  sit: sat, seated
  lie: lying, lain, lay down
  lay: laid
  stand: stood
  come: came
  go: went, gone
  run: ran
  fly: flew, flown
  creep: crept
  leap: leapt
  spring: sprang
  swim: swam
  ride: rode
  rise: rose, risen
  flee: fled
  fall: fell, fallen
  sink: sank
  slide: slid
  stride: strode
  speed: sped
  spin: spun
  kneel: knelt
  take: took, taken
  give: gave, given
  get: got
  hold: held
  bring: brought
  catch: caught
  throw: threw, thrown
  fling: flung
  stick: stuck
  hang: hung
  draw: drew
  find: found
  see: saw
  eat: ate, eaten
  bite: bit
  drink: drank
  write: wrote
  shake: shook
  blow: blew
  sleep: slept
  wake: woke, woken
  awake: awoke
  weep: wept
  sweep: swept
  dig: dug
  sing: sang
  ring: rang
  freeze: froze
  hide: hid
  meet: met
  make: made
  think: thought
  steal: stole
  break: broke
  wear: wore
  have: has, had
  do: does, did
  say: said
  tie: tying
  die: dying
  shoot: shot
  sneak: snuck
  show: shown
  panic: panicking, panicked
  lead: led
  cling: clung
  swing: swung
  sling: slung
  bend: bent
  build: built
  buy: bought
  pay: paid
  send: sent
  lend: lent
  lean: leant
  shrink: shrank, shrunk
  shine: shone
  tear: tore, torn
  strike: struck
  drive: drove
  choose: chose
  light: lit
  feed: fed
  tread: trod
  dive: dove
  speak: spoke
  tell: told
  grow: grown
  spit: spat
