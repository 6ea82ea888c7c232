# What verbs mean. A phrase is a verb and the words that must go with it, in any order; the fullest
# phrase that fits wins. "someone", "something" and "garment" stand for the verb's object.
verbs:
  enter: enter, reenter, re-enter, arrive, appear, reappear, return, emerge, show up, turn up, pop in, pop up, pop out, burst in, burst into room, burst through, barge, break in, join, come back, peek in, poke head, stick head in, materialise, materialize, make entrance, land, walk on, come on, run on, come along, lean in door, lean in doorway
  exit: exit, exeunt, leave, depart, flee, withdraw, retire, escape, be gone, make exit, take leave, set off, head for exit, see self out, drop out of frame, drop out of sight, drop out of view
  vanish: vanish, disappear, dissolve, evaporate, fade away, teleport
  walk: >-
    walk, go, come, move, step, stroll, wander, amble, saunter, stride, march, head, cross, approach, proceed, shuffle,
    waddle, ooze, scoot, sashay, trundle, prance, tumble in, wobble in, flap in, flap off, flap away, trot, plod, trudge, limp, hobble, strut, swagger, lumber, pad, toddle, file, drift, float, glide, slide, roll,
    sweep in, sweep out, sweep into, breeze, wheel in, make way, fly, flutter, swoop, soar, buzz in, buzz off, swim, paddle, crawl,
    slither, climb, clamber, ride, cycle, drive, hike, jog, skate, sail, stagger in, stagger out, stagger off,
    stagger to, stagger into, stumble in, stumble out, stumble into, stomp in, stomp off, stomp out, stomp to, stomp away, hop in, hop off, hop away,
    hop to, hop out, hop along, hop into, bounce in, bounce off, bounce away, bounce into, bounce to, skip, bound, dance in, dance off, dance out, dance away, waltz, pass by, get closer, lead way, drag feet, find way
  walk around: pace, walk circle, run circle, circle, walk back forth, patrol, prowl
  run: run, dash, rush, race, hurry, sprint, bolt, dart, scurry, scamper, scuttle, scramble, charge, zoom, zip, speed, gallop, bustle, storm, skid, hasten, whizz, whiz, shoot off, shoot out, shoot past, shoot away, tear off, tear in, take off, come running, go running, come rushing
  sneak: sneak, creep, tiptoe, slink, sidle, edge, inch, slip in, slip out, slip away, slip into, slip off, steal in, steal away, duck out
  follow: follow, chase, pursue, trail, be after someone, tag along, run after someone, go after someone, hurry after someone
  jump: jump, leap, spring, vault, pounce, dive
  sit: >-
    sit, perch, take seat, take chair, have seat, grab seat, grab chair, pull up chair, settle on, settle in, settle into, settle down, plop, plonk down, flop into, flop on, flop onto, flop down,
    slump on, slump in, slump into, slump at, slump onto, sink into, sink onto, drop into, collapse into, collapse onto chair, lounge, slide into chair, slide into seat, slide into booth, sit up, climb chair, climb stool, hop chair, hop stool, rest, squat on,
    be on couch, be on sofa, be on stool, be in armchair, relax on, relax in chair, relax in armchair
  sit, mood asleep: doze chair, doze armchair, doze desk, nap chair, nap in chair, nap in armchair, sleep in chair, sleep in armchair, be asleep in chair, be asleep at
  lie: lie, recline, sprawl, collapse, stretch out on, curl up, go bed, get bed, climb bed, crawl bed, be in bed, be face down, fall flat, fall floor, fall ground, fall back, fall down, keel over, sunbathe
  lie, mood asleep: be asleep on, be asleep in bed, sleep in, sleep on, sleep under, nap on, nap in, go sleep
  mood asleep, emote zzz: sleep, fall asleep, doze, nod off, nap, drift off sleep, snooze
  mood asleep, sound snore: snore
  mood neutral: wake, awake, awaken, open eyes, calm down, relax, compose self, recover
  stand: stand, rise, get up, get feet, jump up, leap up, spring up, jump feet, leap feet, get out of bed, get out of chair, climb out of bed, pick self up, straighten up, shoot up
  be: be, stop, wait at, wait by, wait in, wait behind, wait near, wait beside, lean against, lean on, hover by, hover near, linger, live, work at, work behind, work in, halt at
  look: look, glance, gaze, stare, watch, eye, regard, peer at, peer into, peek, peep, squint, study, examine, inspect, notice, spot, see, observe, survey, admire, scan, check, consult, face camera, face audience, address, meet eyes, lock eyes, make eye contact, exchange look, exchange glance, share look, give look, shoot look, read sign, read screen, read board, contemplate, find, discover
  look up: look up
  look down: look down, look inside, peek inside, peer inside, lower eyes, look feet, stare feet, look floor, stare floor
  look away: look away, turn away, avert, avoid eye contact, turn back on, look off, glance away
  face: face, turn, swivel, wheel round, whirl round, whirl around, spin to
  point: point, gesture at, gesture to, gesture toward, gesture towards, indicate, motion to, motion at, motion toward, jab finger, aim
  touch: touch, tap, pat, poke, prod, nudge, press, stroke, pet, click, flick, flip switch, hit button, push button, ring bell, ring doorbell, switch, turn on something, turn off something, turn knob, turn dial, turn handle, elbow, tickle, put hand on, lay hand on, place hand on, rest hand on, reach for, squeeze, ruffle, comfort, console, boop, grab someone, take hand, hold hand
  take: take, pick up, pick, grab, snatch, seize, lift, collect, gather, fetch, get something, accept, receive, retrieve, scoop, pluck, steal, swipe something, catch, choose, select, hoist, heave, nab, buy, borrow, pull from, tear from
  produce: produce, pull out, take out, get out something, whip out, fish out, dig out, draw out, draw sword, bring out, hold up, hold out, raise something, brandish, show, reveal, unveil, display, flash, present something, unfold, unroll, wave something, draw from something, pull pocket something, take pocket something
  hold: hold, carry, clutch, grip, grasp, bear, bring, cradle, have something, drag, lug, haul, tote, wield, balance, hug something, wheel something, roll something, tow, bounce something
  put: put, put down, set, set down, place, lay, drop, leave something, deposit, plant, rest something, stick something, slide something, slam something, slap down, plonk, plop something, dump, lower something, let go, release, return something, hang something, stack, pop something, tuck, prop, serve, move something
  pocket: pocket, put away, stow, hide something, put pocket, slip pocket, stuff something, hang up
  give: give, hand, pass, offer, lend, deliver, feed, pay, award, share something, bring someone something, serve someone, slide something someone, return something someone, present someone, slip someone something, hold out someone
  throw: throw, toss, hurl, fling, lob, chuck, pitch
  use: use, open book, open letter, open envelope, open laptop, try something, play with, fiddle with, leaf, flip through, thumb through, turn page, sniff something, smell something
  use mug: drink, sip, slurp, swig, gulp something, take sip, take drink, take swig, take gulp, drain, down something
  use sandwich: eat, bite, munch, chew, nibble, gobble, devour, taste, swallow something, take bite, snack, wolf, chomp, lick
  use toothbrush: brush teeth
  use book: read, skim, browse
  use phone: phone, dial, make call, take call, answer phone, answer call, be on phone, talk phone, speak phone
  produce phone, look down: text, scroll, check phone, look phone, glance phone, stare phone, tap phone, type phone, swipe
  produce phone, sound camera: take photo, take picture, take selfie, snap photo, snap picture, snap selfie, photograph
  wear: put on garment, pull on garment, slip on garment, don, try on garment, throw on garment, tie on garment, strap on garment, change into
  take_off: take off garment, remove garment, pull off garment, doff, slip off garment, whip off garment
  dressed: wear, dress, sport
  greet hug: hug, embrace, cuddle, throw arms around, put arm around, wrap arms around
  greet handshake: shake hand, handshake
  greet high_five: high five, high-five, highfive, fist bump, fist-bump, bump fist, slap hand
  wait: wait, pause, hesitate, trail off, fall silent, go quiet, go silent, stay silent, blink, take moment, let sink, say nothing, hold breath
  does still: freeze, stiffen, stand still, stop dead, stop tracks, go still, hold still
  does wave_hello: wave, greet, wave hand, wave goodbye, wave hello, wave hi, wave bye, welcome
  does nod: nod, agree
  does shake_head: shake head, disagree, refuse, tut, decline
  does shrug: shrug
  does bow: bow, curtsy, curtsey, tip hat
  does clap: clap, applaud
  does cheer: cheer, celebrate, whoop, rejoice, jump joy, dance joy
  does laugh: laugh, giggle, chuckle, snicker, snigger, cackle, guffaw, chortle, titter, snort, crack up, burst laughing, burst laughter, roar laughter, double over
  does cry: cry, sob, weep, wail, bawl, blubber, burst tears, break down, wipe tear
  does groove: dance, boogie, groove, jig, sing, rock out, sway
  does hop: hop, bounce, bob, jump up down, jump joy
  does think: think, ponder, wonder, muse, reflect, stroke chin, stroke beard, scratch chin, scratch beard, rub chin, tap chin, calculate, count
  does cower: cower, tremble, quake, quiver, duck, hide, shrink, crouch, huddle
  does slump: slump, sulk, mope, droop, deflate, sag, slouch, wilt
  does look_around: look around, look round, look about, glance around, search, look for, scan room, look left right, look both way, look over shoulder, hunt
  does fidget: fidget, squirm, shuffle feet, shift, twiddle, wring hand, bite nail
  does wag: wag, wiggle, wriggle
  does sigh: sigh, exhale, groan, huff, moan, breathe, inhale, take breath, draw breath, let breath
  does gasp: gasp, drop jaw, shriek, squeal, yelp
  does yawn: yawn
  does sneeze: sneeze
  does cough: cough, clear throat, choke, splutter, sputter
  does sniff: sniff, sniffle, smell
  does wince: wince, grimace, cringe, make face, pull face, wrinkle nose
  does flinch: flinch, recoil, startle, jolt, jump back, jump skin, jerk
  does gulp: gulp, swallow
  does eye_roll: roll eyes, eye roll, eye-roll, eyeroll
  does wink: wink
  does raise_eyebrow: raise eyebrow, arch eyebrow, lift eyebrow, raise brow, cock eyebrow, narrow eyes
  does glare: glare, glower, scowl
  does hang_head: hang head, bow head, lower head, drop head
  does double_take: do double take, double take, double-take
  does tilt_head: tilt head, cock head
  does whistle, sound whistling: whistle
  does pant: pant, puff, wheeze, catch breath
  does roar: roar, scream, bellow, howl, growl, snarl
  does facepalm: facepalm, face-palm, face palm, slap forehead, smack forehead, pinch nose, rub temple, pinch bridge
  does scratch_head: scratch head, scratch ear, rub neck, scratch neck, run hand hair, rub head, run finger hair
  does cover_eyes: cover eyes, hide eyes, shield eyes, cover face, hide face
  does cover_ears: cover ears, plug ears, block ears, put hand ears
  does cover_mouth: cover mouth, put hand mouth, clap hand mouth, stifle, hold nose
  does rub_eyes: rub eyes, wipe eyes, dry eyes, dab eyes
  does wipe_brow: wipe brow, wipe forehead, mop brow, wipe sweat, wipe face
  does shush: shush, hush, put finger lips, hold finger lips
  does whisper: whisper
  does listen: listen, cup ear, eavesdrop
  does salute: salute
  does peer: peer, shade eyes
  does blow_kiss: blow kiss
  does head_in_hands: bury face, bury head, put head hand, hold head, clutch head, drop head hand, bang head, despair
  does cross_arms: cross arms, fold arms, be arms crossed, be arms folded
  does hands_on_hips: put hand hip, plant hand hip, place hand hip, stand hand hip
  does thumbs_up: give thumb up, flash thumb up, hold thumb up, do thumb up
  does thumbs_down: give thumb down
  does raise_hand: raise hand, put hand up, lift hand, shoot hand up, volunteer, raise paw
  does raise_finger: raise finger, hold up finger, lift finger, count finger
  does raise_finger, emote idea: have idea, get idea, snap finger, realise, realize
  does wag_finger: wag finger, shake finger, scold, lecture
  does halt: hold up hand, put out hand, block, stop someone, hold up palm
  does beckon: beckon, wave over, wave in, motion, summon, call over
  does shoo: shoo, wave away, wave off, dismiss, swat, brush off
  does present: present, join hand, gesture, spread arms, open arms, pose, strike pose, hold out hand, extend hand, offer hand, introduce, demonstrate, flourish
  does fist_pump: pump fist, punch air, fist pump, fist-pump, raise fist
  does shake_fist: shake fist, clench fist
  does hands_up: throw up hand, throw arms up, raise arms, raise hands up, put hands up, surrender, give up
  does plead: plead, beg, pray, clasp hand, implore
  does hand_on_heart: put hand heart, place hand heart, clutch chest, clutch heart, put hand chest, swoon
  does rub_hands: rub hand, dust hand, crack knuckle
  does rub_belly: rub belly, rub tummy, rub stomach, pat belly, pat tummy, pat stomach, clutch stomach, hold stomach, lick lips
  does check_watch: check watch, look watch, glance watch, tap watch, check time
  does flex: flex, puff chest
  does stretch: stretch, warm up, limber up, stretch something
  does shiver: shiver, shudder, shake
  does flail: flail, wave arms, panic, thrash, flap arms, freak out
  does flap: flap
  does toast: toast, raise glass, raise mug, raise cup, clink glass
  does bang_table: bang table, bang desk, slam table, slam desk, pound table, pound desk, thump table, thump desk, slap table, slam fist, bang fist, slam hand, hit table, hit desk
  does lean_in: lean, bend, stoop
  does lean_back: lean back, sit back, lean away
  does step_back: step back, back away, back up, back off, take step back, retreat, stagger back, stumble back
  does stomp: stomp, stamp, stamp foot, stomp foot
  does tap_foot: tap foot, drum finger, tap toe
  does kick: kick, kick something
  does spin: spin, twirl, whirl, pirouette
  does trip: trip, stumble, slip
  does stagger: stagger, wobble, reel, teeter, totter, lurch
  does kneel: kneel, drop knee, fall knee, get knee, squat, sink knee
  does faint: faint, pass out, fall, topple, tumble
  does fly: hover, float up, float upward, fly up, fly upward, rise air, levitate
  does swim: tread water, splash
  does knock, sound knock: knock, rap
  does push: push, shove, push something
  does pull: pull, tug, yank, pull something, tug something, yank something
  does type: type, tap keyboard, tap away, tap at, code, hammer keyboard, work laptop, work computer, type something, click mouse, move mouse
  does write: write, scribble, jot, sign, note, take note, make note, tick, draw, sketch, doodle, write something, scribble something, sign something, draw something, tick something
  does stir: stir, whisk, mix, cook, stir something, whisk something, mix something, cook something
  does sweep: sweep, mop, rake, vacuum, sweep something, mop something, rake something
  does dig: dig, shovel, dig something
  does rummage: rummage, root, fumble, dig through, dig in, search pocket, pat pocket, check pocket, search bag, reach into, rifle
  does hammer: hammer, hammer something
  mood happy: smile, grin, beam, brighten, perk up, light up, cheer up
  mood smug: smirk, gloat, sneer, boast, brag, preen
  mood angry: frown, fume, seethe, bristle, grit teeth, snap, shout, yell, grumble, rage, hiss, bark at
  mood sad: pout, whimper, whine, tear up, well up, fall face
  mood embarrassed: blush, turn red, go red, redden, flush, stammer, stutter
  mood worried: worry, fret, bite lip, pale, turn pale, go pale
  mood worried, emote sweat: sweat
  mood surprised: gape, gawk, goggle, widen eyes, marvel, go wide eyes
  mood bored: mutter, mumble, drone, zone out
  mood determined: steel self, roll up sleeve, square shoulder, brace, concentrate, focus, insist
  mood loving, emote hearts: fall love, melt
  sound bark: bark, woof, yap
  sound meow: meow, miaow, purr, mew
  sound quack: quack
  sound moo: moo
  sound hoot: hoot
  sound tweet: chirp, tweet
  sound ribbit: croak, ribbit
  sound squeak: squeak
  sound beep: beep, bleep
  sound door_slam: slam door
  speak: say, speak, talk, ask, reply, answer, add, tell, explain, call, announce, interrupt, cut in, repeat, chat, narrate, read aloud, read out, exclaim, respond, murmur, quote, recite, echo
  light: do, make, let out, give, take, have, perform, manage, force, offer, share, exchange, flash, heave, break into, burst into, shoot
  skip: >-
    give in, give way, give birth, take over, take part, take place, take care, take time, take charge, take turn, take after, take advantage,
    take break, take chance, take bus, take train, take notice, drop subject, drop hint, catch on, catch up, catch cold, catch fire, pick on, pick fight, put up with,
    throw party, throw up, throw tantrum, pass away, pass time, pass test, pass exam, point out, look like, look after, look forward, stand for, stand out, stand corrected, stand up for,
    run out of time, run out of idea, run out of money, run out of patience, run late, run low, run over, come to sense, come up with, come true, come clean, go wrong, go on about,
    turn into, turn out, turn down, lie about, lie to, leave alone, get it, see that, find out, hold on, hold back, show off, set up, move on, fall for, fall behind, fall apart, work out, drive crazy, drive mad, pay attention, take stairs, take lift, take elevator, take lead, take stage, take breather, take offence, take offense, hold grudge, throw shade, go mad, come across, run into trouble, hit road
  mood pleased: soften, mellow

# Verbs that are shown by the closest thing that there is.
near:
  touch: >-
    open, close, shut, lock, unlock, fix, repair, adjust, straighten, tighten, clean, wipe, polish, wash, scrub, dust, water, fill, pour,
    cut, slice, chop, stamp something, scan something, plug, unplug, insert, attach, load, test, measure, arrange, sort, pack, unpack, wrap, unwrap,
    fold, tie, paint, spray, light something, hit, slap, smack, whack, bang, punch, shake something, rub, scratch, turn something, spin something, flip, twist, crank,
    operate, tinker, build, assemble, decorate, label, pin, tear, rip, crumple, squash, break something, knock over, spill, sprinkle, help someone, kiss, dip, peel, crack, smash, brush, empty, remove, knead, unzip, zip something, cover something, grate, weigh, inflate, screw, unscrew, hook, seal, strike something, feel something
  does rummage: work, tidy, busy self, potter, fiddle
  does flex: exercise, lunge, lift weight, do push-up, do pushup, do squat, do jumping jack
  does stretch: do yoga
  does cover_mouth: burp, belch, hiccup
  does groove: hum, play guitar, play piano, strum, juggle
  does spin: cartwheel, somersault, do backflip, do flip, roll over
  does sigh: blow
  does lean_in: bump, collide, crash into
  mood thinking: close eyes, shut eyes, daydream, meditate
  look away: ignore
  mood angry: twitch eye
  sit, mood surprised: bolt upright, jolt upright

# What things do. A noise is looked for among the sounds, by the words of its whole clause.
things:
  appear: >-
    appear, pop up, pop out, pop in, materialise, materialize, arrive, emerge, drop, fall, land, descend, roll, fly, float, flutter, drift, slide, spin in, swoop, bounce, tumble,
    sprout, grow, bloom, rise, come, lower, wheel, bring, reveal, show, rain down, burst, flash, glow, light up, sparkle, shoot, spring, pull up, blow in
  vanish: vanish, disappear, dissolve, evaporate, melt, die, go out, fade, explode, fly away, fly off, float away, blow away, roll away, roll off, drift away, drive off, drive away
  be: be, sit, lie, stand, rest, wait, hang, lean, steam, tower, loom, cover, fill
  noise: >-
    ring, buzz, beep, bleep, ding, ping, chime, blare, sound, go off, tick, toll, strike, slam, bang, creak, crash, shatter, smash, break, rumble, roll thunder, crack, boom, roar, howl,
    whistle, hiss, sizzle, bubble, boil, drip, gush, splash, lap, patter, rustle, honk, screech, squeal, squeak, wail, hum, whir, whirr, click, clatter, clang, clink, rattle, crackle, pop,
    sing, chirp, tweet, hoot, bark, meow, moo, quack, croak, crow, vibrate, echo, play, blow, knock, thud, thump, erupt, cheer, clap, applaud, laugh, gasp, murmur, chatter, growl, gurgle, rev, open door, close door, hear, cry, call, whine, whoosh, squawk, caw, neigh, bleat, oink, fly open, burst open, swing open, fall off, fall over
  read: read, say, display, spell
