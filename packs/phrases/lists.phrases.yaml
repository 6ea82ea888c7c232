# Words that the reading of directions treats alike. Verbs stand in their plain form.
lists:
  # Links, by what they mean after a kind of verb
  looked_at: at, to, toward, towards, into, on, over, through, out, out of, up, down, across, in, with, against, after
  looked_past: over, through, with, around, round
  rested_on: >-
    on, onto, on to, upon, on top of, at, in, into, behind, beside, by, near, next to, under, beneath, opposite, across from,
    in front of, around, against, across, along, over, atop
  walked_to: to, toward, towards, behind, beside, near, next to, close to, in front of, onto, on to, upon, into, for, under, around, round, between, up, past
  entered_to: to, toward, towards, behind, beside, next to
  put_on: on, onto, on to, upon, on top of, over, in, into, across, next to, beside, by, near, in front of, under, at, to, atop
  touched_on: on, at, for, into, with
  used_from: from, through, with, on, of, into
  found_at: on, at, in, behind, by, under, beside, near
  set_in: in, at, inside, outside
  told_in: in, at, by, through, into, to, on, beside, near, across, along
  upon: on, onto, on to, upon, on top of, in, into, atop
  toward: to, at, toward, towards
  from: from, off, off of, out of, out from
  into: into, in to, inside, onto
  out_of: out of, off, out
  by_way_of: through, in, out, out of, by
  along: across, along, through, down, up
  out_of_sight: around, round, into, through, behind, down, up, upstairs, downstairs, inside, outside
  above: over, above
  except: except, except for, apart from
  felt_with: with, in, through
  # What follows one of these is no part of a verb's phrase, if the verb has an object.
  detached: out of, with, under
  # Links that stand with no noun
  particles: up, down, out, off, away, back, aside, over
  slight: in, on, up, to, at, off, out, down
  fronted: in, out, along, up, off, away
  inward: in, inside, indoors
  outward: off, away, outside, home, upstairs, downstairs, outdoors, away from
  arriving: out, up, over, along, down, past, by, on, back, out from
  onward: closer, forward, forwards, over, up, down, back, aside, upward, upwards, downward
  around: around, round, about
  backward: backward, backwards

  # Verbs
  entries: enter, exit, exeunt, reenter
  seeming: be, look, sound, appear
  becoming: get, grow, turn, go
  posing: sit, stand, lie, wait, wake
  # They are travel only if they say where.
  aimless: go, come, get, head, move
  gaits: >-
    spin, twirl, whirl, dance, hop, bounce, bob, stagger, stumble, stomp, stamp, tumble, trip, wobble, totter, lurch, reel, cartwheel,
    wiggle, wriggle, sweep, buzz, wheel, back, slouch, mope, sulk, jump, leap, spring, dive, flap, splash, boogie, pirouette,
    somersault, squeeze, vault, pounce, bop, groove, shimmy, sway, swing
  # Their object is where they go, or what they go over.
  approaching: approach, climb, circle
  crossing: cross, pace, ride
  arrivals: go, come, arrive, reach, walk, run, hurry, return
  # Whoever one of these is done to goes along.
  escorts: lead, guide, escort, usher, drag, help, walk, steer, pull, march, carry, hustle, take, bring, haul, whisk, tow
  returns: return, reenter, reappear, rejoin
  # Their object, if left out, is the last thing named.
  elliptic: answer
  # After one of these, "her go" is someone who goes.
  perceiving: watch, see, let, hear, help, make
  waking: wake, awake, awaken
  # Their "in" and "on" count only with no noun: "walks on the grass" is not "walks on".
  bare: pop, burst, break, peek, come, walk, run
  # In "brings in a tray", "in" goes with the verb.
  separable: bring, wheel, drop, plug, hand, throw, toss, carry, drag, push, haul, lug, put, tip, pour, sprinkle
  switching: switch, turn, flick, click, flip
  before_gerunds: burst, come, go
  # With no name, these are done by whoever is meant, where other noises are only heard.
  voiced: laugh, gasp, cry, sing, whistle, clap, hum, roar, growl, snap, call
  # Forms that tell of a state, though they look passive.
  resting: seated, sat, stood, perched, slumped, sprawled, curled, dressed, gone, slouched, hunched, stretched, crouched, huddled, propped, tucked, laid, collapsed, passed, hidden, settled, snuggled
  # Past participles that no ending shows.
  participles: hit, cut, put, set, shut, hurt, stung, beaten, bitten, blown, torn, driven, woken
  # They may follow an object, and are no part of it: "slams the laptop shut".
  results: open, shut, closed, free, loose, clean, dry, empty, tight, high, aloft, raised, drawn, poised, outstretched
  # Moves that a part of the body makes, whichever it is.
  limb_moves: slump, wag, flap, shiver, cower, flail

  # Nouns
  ground: >-
    floor, ground, grass, carpet, rug, sand, mat, mud, snow, pavement, blanket, back, dust, dirt, lawn, towel, puddle, deck, earth,
    tiles, doormat, backside, bottom, bum, butt, rear, hay, straw
  # What a thing is carried in.
  hands: hand, hands, paw, paws, fist, arm, arms, beak, mouth, teeth, shoulder, shoulders, back, jaws, claws, flipper
  # Where a scene is, which nobody handles or walks up to; the names of places count too.
  here: room, scene, stage, frame, shot, screen, view, place, space, area
  premises: house, home, building, hall, store, flat, apartment, clearing, yard, lobby, bar, diner, class, aisle, corridor, sidewalk, road, path, lane, wood, woods
  # Places where a sleeper is in bed.
  bedrooms: bedroom
  us: camera, audience, viewer, viewers, lens, us, crowd, listener, listeners
  doorways: door, doors, doorway, gate, gates, window, entrance
  measures: way, step, steps, circle, circles, lap, laps, pace, paces, distance, stairs, length, lengths, direction
  positions: queue, line, front, side, edge, corner, end, exit, spotlight, group
  vague: things, stuff, idea, plan, everything, something, belongings, items, supplies
  periods: day, morning, afternoon, evening, night, winter, summer, spring, autumn
  plurals: children, people, men, women, mice, sheep, feet, teeth
  # Some or all of the last thing that was named.
  portions: rest, lot, slice, piece, bit, chunk, handful, pile, heap, stack, mess, half, whole thing
  # A word that ends in one of these and has no picture is shown as that.
  compounds: >-
    book, box, ball, card, bag, cake, pot, pan, paper, phone, stick, bottle, brush, berry, cup, key, lamp, light, basket, flower, bread,
    pad, sheet, note, list, fruit, stone, melon, nut
  likenesses: icon, symbol, graphic, emoji, illustration, animation, cutout, icons
  expressions: look, expression, face, voice, tone, smile, grin, frown, glance, laugh, whisper, gaze, smirk, scowl, glare
  glances: look, looks, glance, glances, contact
  # Gestures that are also things.
  gestures: bow, wave, smile, hug, wink, kiss
  farewells: goodbye, bye
  pockets: >-
    pocket, pockets, bag, handbag, purse, backpack, jacket, coat, apron, sleeve, hat, wallet, briefcase, basket, drawer, shoe, sock,
    boot, cloak, pouch, satchel, rucksack, vest, waistcoat, robe, gown, trousers, jeans, hoodie, cardigan, shirt, overalls, cape
  # What is put into one of these is out of sight.
  containers: >-
    jar, box, bin, can, bag, sack, basket, bucket, pot, pan, bowl, cup, mug, glass, chest, safe, bank, cauldron, blender, toaster,
    microwave, oven, envelope, suitcase, trash, wastebasket, shredder, vase, crate, tin, fridge, machine
  logos: logo, logos, wordmark
  raining: confetti, leaves, petals, snowflakes, streamers, feathers, glitter
  rising: smoke, steam, fumes, dust, sparks, sparkles, stardust, bubbles, hearts, balloons, fireworks
  airborne: balloon, cloud, star, sun, moon, heart, butterfly, moth, bee, fly, bubble, kite, drone, rainbow, ghost, checkmark, bulb, lightbulb
  overhead: sky, sun, moon, star, stars, cloud, clouds, clock, ceiling
  # What a place has painted on it if at all, and is never brought in as a prop.
  fixtures: window, door, sky, sun, moon, star, stars, cloud, clouds, clock, mirror, wall
  # What is found on the ground, and not on a table.
  underfoot: >-
    ball, football, bucket, crate, suitcase, skateboard, shoe, shoes, boot, boots, slippers, stone, rock, pebble, log, cable, bin,
    basket, backpack, cat, dog, puppy, kitten, mushroom, flower, tulip, sunflower
  monitors: monitor, screen, display
  # Parts of what may be in hand.
  controls: screen, display, button, buttons, key, keys, page, pages, label, link, app, icon, number
  printed: picture, photo, line, word, item, paragraph, clause, name, figure, number, page, cover, headline, print, signature, date
  writings: >-
    text, word, words, letters, title, caption, sign, banner, card, graphic, message, headline, screen, poster, note, label, board, it,
    subtitle, notification, whiteboard, placard, popup, overlay, phone, email, checklist, list, bullet, bullets, question, phrase,
    heading, tagline, slogan, url, tooltip, definition, tip, statistic, stat, equation, formula, timer, counter, chyron, lettering,
    hashtag, bubble, chalkboard, blackboard, flipchart, takeaway, lesson, rule, moral, answer, fact, reminder, result, goal, warning,
    vocabulary
  music: >-
    music, song, jingle, tune, theme, melody, soundtrack, ukulele, synth, violins, strings, drums, trumpets, jazz, orchestra, sting,
    intro, outro, lullaby, choir, lofi, anthem, waltz, ballad, muzak, chords, riff, techno, disco, funk, bagpipes, polka, reggae, opera,
    blues, salsa, tango, edm, hiphop, samba, mariachi, carol, hymn, ditty, medley, underscore, bgm
  instruments: piano, guitar, violin, flute, harp, organ, cello, banjo, saxophone, accordion, harmonica
  noises: >-
    sound, sounds, noise, applause, laughter, thunder, footsteps, siren, sirens, scream, static, drumroll, fanfare, noises, sfx, effect,
    effects, fx
  # What is said to be far off is heard, and not seen.
  far: >-
    distant, distance, nearby, outside, off screen, offscreen, background, somewhere, overhead, hear, heard, far, afar, far away,
    far off, off stage, offstage, another room, next door, downstairs, upstairs, faint, faraway
  # Sounds that a place makes all along, which no direction asks for.
  ambiences: room, office, cave, spaceship
  # Things that a term for the film may open with, and what may follow a term of one word.
  film_things: camera, light, lights, screen, sun, rain, snow, moon, stars, curtain, curtains, pause, zoom, push, shot, beat, silence, lightning, lamp
  after_terms: on, of, for, in, to, falls, follows, again

  # People
  anyone: man, woman, boy, girl, kid, child, person, guy, lady, stranger, figure, teenager, gentleman
  nobody: audience, crowd, viewer, camera, someone, somebody, something, voice, narrator, speaker, title, logo, text
  no_names: sfx, pov, ui, cta, gfx, app, apps, emoji, emojis
  titles: mr, mrs, ms, miss, dr, sir, the, old, young, little, big, baby, prof

  # Words that are not what they look like
  no_adverbs: butterfly, firefly, dragonfly, belly, family, jelly, lolly, trolly, lily, bully, supply, reply, assembly
  also_nouns: can, will, dream, dreams, wish, start, back, home, heart, chest
  also_pronouns: one, this, these, those, another, some, two, three, several
  # Before a verb they only colour it: "speed walks".
  verb_prefixes: speed, power, belly, crab, sleep, moon, fake, slow, stress, rage, ugly, panic, doom, rapid, mock, air

# Other words for what the cast is described as.
alike:
  woman: lady
  man: guy, gentleman
  boy: lad
  child: kid, kids, children, youngster, pupil, student
  dog: puppy, pup
  cat: kitten, kitty
  doctor: dr
  professor: prof
  mouth: beak, snout, muzzle, jaws
  hand: paw, paws, hoof, hooves, flipper, flippers, claw, claws
  face: expression
  little: tiny, small, smaller, smallest, baby, young, younger, youngest
  big: large, huge, giant, bigger, biggest, tall, taller, older, eldest
