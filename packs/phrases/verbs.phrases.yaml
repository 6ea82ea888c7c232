# What verbs mean. A phrase is a verb and the words that must go with it, in any order; the fullest
# phrase that fits wins. "someone", "something" and "garment" stand for the verb's object.
verbs:
  enter: >-
    enter, reenter, re-enter, arrive, appear, reappear, return, emerge, show up, turn up, pop in, pop up, pop out, burst in,
    burst into room, burst through, barge, break in, join, come back, peek in, poke head, stick head in, materialise, materialize,
    make entrance, walk on, come on, run on, come along, lean in door, lean in doorway, make appearance, come onstage, file in,
    troop in, rejoin, take stage, let self in, surface, turn corner, round corner, pop head, land, drop in, drop by, stop by,
    come round corner, come around corner, peek head in, swing by, be back, poke nose, stick nose out, pop nose, stick head out,
    drop from, descend from, abseil
  exit: >-
    exit, exeunt, leave, depart, withdraw, retire, be gone, make exit, take leave, set off, head for exit, see self out,
    drop out of frame, drop out of sight, drop out of view, make off, head out, head off, slip out of sight, bow out, beat retreat,
    make getaway, be off, go way, clear off, excuse self, be dragged off, be dragged away, be dragged out, be carried off,
    be carried away by, be carried out, be led away, be led off, be led out, be escorted, be whisked, be yanked off, be pulled off,
    be swept away, be blown away by, be thrown out, be kicked out, walk through wall, float through wall, pass through wall,
    drift through wall, part way, go separate way, disperse, scatter
  exit run: >-
    flee, escape, leg it, make run, make break, make dash, scram, skedaddle, scarper, hightail, bolt, beat it, split, vamoose,
    run for it, run life, take heel, be outta
  vanish: >-
    vanish, disappear, dissolve, evaporate, fade away, teleport, sink through floor, sink through ground, melt through floor, fade,
    fade out, wink out
  walk: >-
    walk, go, come, move, stroll, wander, amble, saunter, stride, march, head, cross, proceed, shuffle, waddle, trot, plod, trudge,
    limp, hobble, strut, swagger, lumber, pad, toddle, file, slide, roll, breeze, make way, crawl, slither, hike, jog, skip, bound,
    waltz, pass by, lead way, drag feet, find way, traipse, troop, tramp, trek, clomp, clump, tromp, mosey, meander, parade, sashay,
    stalk, flounce, prance, canter, lope, shamble, scoot, pace to, wade, advance, navigate, weave, backtrack, drag self, trundle,
    follow path, wend, roam, stray, sweep to, tread, ooze, make for, make toward, set out, work way, pick way, elbow way, push way,
    squeeze past, push past, brush past, barge past, position self, station self, swap place, switch place, trade place, change place,
    take position, take place behind, cut across, pass, pass someone, climb on chair, climb onto chair, climb on stool,
    climb onto stool, form line, line up, form circle, gather round, gather around, queue, queue up, get line, join queue, join line
  walk around: pace, walk circle, run circle, circle, walk back forth, patrol, prowl
  walk closer: step, approach, take step, move closer, draw near, draw closer, come closer, get closer, close in, step aside, lunge
  walk fly: >-
    fly, flutter, swoop, soar, flit, fly up, fly upward, soar up, flutter up, lift off, take flight, take wing, take air, take off air
  walk float: >-
    drift, float, glide, waft, sail, float up, float upward, float upwards, drift up, drift upward, float higher, rise higher,
    rise upward, rise air, rise up air
  walk backwards: reverse, moonwalk
  run: >-
    run, dash, rush, race, hurry, sprint, dart, scurry, scamper, scuttle, scramble, charge, zoom, speed, gallop, bustle, storm, skid,
    hasten, whizz, whiz, shoot off, shoot out, shoot past, shoot away, tear off, tear in, take off, barrel, hurtle, careen, career,
    fly at, streak, whoosh, hustle, rocket, blast off, speed off, peel out, scoot off, hurry back, stampede, lunge at, lunge for,
    lunge toward, bolt to, bolt for, bolt toward, bolt towards, bolt in, bolt into, bolt across, bolt past, bolt behind, make beeline,
    beeline, dive behind, dive for, dive toward, zip to, zip in, zip off, zip past, zip away, zip over, zip out, zip across,
    shoot forward, shoot across, surge, zip forward
  sneak: >-
    sneak, creep, tiptoe, slink, sidle, edge, inch, slip in, slip out, slip away, slip into, slip off, steal in, steal away, duck out,
    skulk, slip past, slip through, slip behind, slip back, steal past, steal to, steal toward, steal towards, steal up, steal across,
    steal out, steal off, ease toward, ease out, slip to, slip over
  follow: follow, trail, be after someone, tag along, go after someone, accompany, escort, trot after someone, walk after someone, be close behind
  follow run: chase, pursue, run after someone, hurry after someone, dash after someone, race after someone, rush after someone, give chase
  jump: jump, leap, spring, vault, pounce, dive
  sit: >-
    sit, perch, take seat, take chair, have seat, grab seat, pull up chair, settle on, settle in, settle into, settle down, plop,
    plonk down, flop into, flop on, flop onto, flop down, slump on, slump in, slump into, slump at, slump onto, sink into, sink onto,
    drop into, collapse into, collapse onto chair, lounge, slide into chair, slide into seat, slide into booth, sit up, climb chair,
    climb stool, hop chair, hop stool, rest, squat on, seat self, settle, settle onto, settle at, sink down, sink on, plop down,
    plop on, flop, slouch at, slouch in, slouch on, hunch at, hunch on, hunch over desk, prop self, roost, resume seat, return seat,
    return chair, go seat, find seat, ease into, lower self, plant self, park self, drop onto, fall into chair, fall onto sofa,
    collapse chair, collapse sofa, collapse couch, throw self chair, throw self sofa, throw self couch, rock chair, rock armchair,
    rock in, lean back chair, put feet up, snuggle on, get comfortable, take place at, slide stool, climb lap, hop lap, be on couch,
    be on sofa, be on stool, be in armchair, relax on, relax in chair, relax in armchair, be strapped, be buckled, be parked,
    be planted, be wedged, be enthroned, be gathered table, be ensconced, be nestled, be slouched, lean back in, kick back,
    spin in chair, swivel in chair, be settled, relax at, settle back, sink to, climb sofa, climb couch, hop sofa, hop couch, jump sofa,
    jump couch, climb bench, hop bench, climb armchair, sit back down, sit back in, sit back on, sit back at
  lie: >-
    lie, recline, sprawl, collapse, stretch out on, curl up, go bed, get bed, climb bed, crawl bed, be in bed, be face down, fall flat,
    fall floor, fall ground, fall back, fall down, keel over, sunbathe, lay down on, lay self, stretch out in, land flat, land face,
    land back, faceplant, face-plant, crumple, crumple floor, flop bed, fall bed, throw self bed, dive bed, jump bed, hop bed,
    return bed, tuck bed, tuck in, snuggle bed, be bed, hit floor, hit ground, hit deck, drop floor, drop ground, sink floor,
    sink ground, swoon, fall over, topple over, play dead, bask, be flat, be back on, drop dead, fall on face, fall, topple, tumble,
    fall off, fall out of, slide floor, slide ground, slip floor, slide off chair, tumble off, tumble floor, roll off, roll floor,
    roll ground, roll onto back, melt floor, go flying, go sprawling, wipe out, throw self floor, throw self ground, fling self floor,
    fling self bed, be thrown, be knocked over, be knocked down, be knocked flat, be flattened, be flung, be blown over, be bowled over,
    be splayed, be spread, flop back, flop over, lay on, go back sleep, buckle knee, buckle leg, give way knee, give way leg,
    give out knee, give out leg, fly feet, go feet under, slip feet, prostrate, grovel, flop pool, flop water, flop belly,
    snuggle under, snuggle beneath, nestle under, burrow under, nestle in, flop pillow, fall pillow, sink pillow, collapse pillow,
    flop onto pillow, flop on pillow
  lie, mood asleep: >-
    be asleep on, be asleep in bed, sleep in, sleep on, sleep under, nap on, nap in, go sleep, pass out on, doze on, snooze on,
    sleep by, sleep beside, sleep at, be asleep by, be asleep under, be asleep in, nap under, fall asleep on, fall asleep under,
    fall asleep bed
  mood asleep, emote zzz: sleep, fall asleep, doze, nod off, nap, drift off sleep, snooze
  mood asleep, sound snore: snore
  mood neutral: >-
    wake, awake, awaken, open eyes, calm down, relax, compose self, recover, stir awake, snap out, sober, collect self,
    pull self together, regain composure, open eye, uncross arms, unfold arms, lower arms, drop arms, lower hand, straighten face,
    be woken, be awakened, come round, come to life
  stand: >-
    stand, rise, get up, get feet, jump up, leap up, spring up, jump feet, leap feet, pick self up, straighten up, shoot up,
    scramble feet, scramble up, struggle feet, climb feet, stagger feet, rise feet, bolt up, hop up, bounce up, heave self, haul self,
    pull self up, push self up, leave seat, leave chair, get back up, start up, push back chair, push chair back, get off, unfold self,
    rear up, right self, be pulled feet, be helped up, stand back up
  be: be, stop, wait at, wait by, wait in, wait behind, wait near, wait beside, hover by, hover near, linger, live, halt at, lurk
  look: >-
    look, glance, gaze, stare, watch, eye, regard, peer at, peer into, peek, peep, squint, study, examine, inspect, notice, spot, see,
    observe, survey, admire, scan, check, consult, face camera, face audience, address, meet eyes, lock eyes, make eye contact,
    exchange look, exchange glance, share look, give look, shoot look, read sign, read screen, read board, contemplate, find, discover,
    consider something, eyeball, ogle, behold, view, glimpse, catch sight, catch eye, size up, take in, pore, scrutinise, scrutinize,
    review, check out, fix eyes, keep eye, cast eye, cast glance, steal glance, sneak glance, sneak look, sneak peek, throw look,
    throw glance, trade look, trade glance, hold gaze, meet gaze, follow gaze, focus on, turn attention, sight, go eyes to, dart eyes,
    flick eyes, drift eyes, land eyes, move eyes, settle eyes, fall eyes on, wander eyes, travel eyes, slide eyes, shift eyes,
    turn eyes, turn head, snap head, whip head, read label, read clock, read notice, read poster, read over, maintain eye contact,
    hold eye contact, keep eyes, return eyes, follow eyes, exchange stare, share glance, give once over, clock someone, meet eye
  look, mood sceptical: side eye, side-eye, sideeye, give side eye, give side-eye, look up and down, eye up and down
  look up: look up, lift head, raise head, lift eyes, raise eyes, lift gaze, tilt head back, throw head back
  look down: >-
    look down, lower eyes, look feet, stare feet, look floor, stare floor, drop eyes, drop gaze, lower gaze, study shoes, look shoes,
    stare shoes, look inside, peek inside, peer inside
  look away: >-
    look away, turn away, avert, avoid eye contact, turn back on, look off, glance away, avoid gaze, avoid eyes, avoid look,
    tear eyes away, turn head away, look elsewhere, look anywhere
  look camera: break fourth wall, address camera, address audience
  face: >-
    face, turn, swivel, wheel round, whirl round, whirl around, spin to, spin around, spin round, whip around, whip round, wheel around,
    swing around, swing round, pivot, round on, square up, confront, swivel chair, spin chair, turn chair, turn back to, face off,
    square off, rotate, spin toward, spin towards, turn heel, spin heel
  point: >-
    point, gesture at, gesture to, gesture toward, gesture towards, indicate, motion to, motion at, motion toward, jab finger, aim,
    jerk thumb, nod toward, nod towards, wave toward, wave towards, direct, signal toward, point finger, show way, circle on
  touch: >-
    touch, tap, pat, poke, prod, nudge, press, stroke, pet, flick, flip switch, hit button, push button, switch, turn on something,
    turn off something, turn knob, turn dial, turn handle, elbow, tickle, put hand on, lay hand on, place hand on, rest hand on,
    squeeze, ruffle, comfort, console, boop, grab someone, take hand, hold hand, push switch, hit key, hit switch, hit enter, hit send,
    hit snooze, hit play, flip something on, answer door, get door, swipe badge, swipe card, tap something, rest hand, clap shoulder,
    clap back, slap back, nuzzle, paw, reach out, reach toward, reach up for, feel forehead, take arm, take pulse, start something,
    stop something, try door, try handle, try key, try lock, reach for someone, reach for hand, slam button, smash button, punch button,
    jab, click something, thump someone, bop someone, grab arm, grab wrist, grab hand, grab sleeve, grab shoulder, grab collar,
    grab elbow, seize arm, seize hand, catch arm, catch wrist, catch sleeve, pat shoulder, pat arm, pat hand, pat back, pat head,
    pat cheek, squeeze shoulder, squeeze arm, squeeze hand, ruffle hair, tap shoulder, tap arm, kiss cheek, kiss forehead, kiss head,
    turn up something, turn down something, crank up something
  touch, lights off: >-
    turn off light, switch off light, turn out light, flick off light, turn off lamp, switch off lamp, click off lamp, click off light,
    kill light, dim light, hit light
  touch, lights on: turn on light, switch on light, flick on light, flip on light, turn on lamp, switch on lamp, click on lamp, click on light
  take: >-
    take, pick up, pick, grab, snatch, seize, lift, collect, gather, fetch, get something, accept, receive, retrieve, scoop, pluck,
    steal, swipe something, catch, choose, select, hoist, nab, buy, borrow, pull from, tear from, take up, snag, pull up something,
    pull down something, pinch something, fish something, rescue, recover something, reclaim, confiscate, claim, unhook,
    relieve someone, dig up, harvest, pull off something, pull out of something, unplug something from, earn, win something,
    find something in, find something under, take down, take back, take away, reach for, tuck something arm, be handed, be given,
    be passed, be offered, be awarded, be presented, rescue something, snap up something, sweep up something, swoop up something,
    pack up something, lift something out, get hold, heave something, help self to, fill cup, fill mug, fill glass, pour self something,
    help self something, swap something for, trade something for, exchange something for
  produce: >-
    produce, pull out, take out, get out something, whip out, fish out, dig out, draw out, draw sword, bring out, hold out, reveal,
    unveil, flash, unfold, unroll, draw from something, pull pocket something, take pocket something, extract, draw wand, draw gun,
    draw knife, draw card, unsheathe, conjure, unpack something from, tear off something, rip off something, print something,
    pull something from pocket, pull something from bag, dig something out, fish something out, reach for phone, unfurl, uncover,
    unwrap something, uncap, peel something, count out something, open umbrella
  produce, does toast: >-
    hold up, raise something, brandish, show something, display, flash something, present something, wave something, hold aloft,
    hold high, flourish something, lift something high, show off something, waggle something, dangle something
  hold: >-
    hold, carry, clutch, grip, grasp, bear, bring, cradle, have something, drag, lug, haul, tote, wield, balance, wheel something,
    roll something, tow, bounce something, nurse something, push cart, push bike, push bicycle, push trolley, push pram, push stroller,
    push wheelbarrow, pull suitcase, shoulder something, cling, hang on something, weigh something hand, twirl something, toy with,
    turn something over hand, heft, sling something, trail something, swirl something
  put: >-
    put, put down, set, set down, place, lay, leave something, deposit, plant, rest something, stick something, slide something,
    slap down, plonk, plop something, dump, lower something, hang something, stack, pop something, tuck, prop, serve, move something,
    spread something, spread out something, lay out, unload, position, perch something, balance something on, throw down,
    fling something on, toss something on, toss something onto, throw something on, slap something on, bang something down,
    bang something on, thump something on, thump something down, plunk, plunk something, shove something in, shove something into,
    slip something in, slip something into, slip something under, lift something onto, lift something on, heave something onto,
    hoist something onto, replace something, set up something, set aside, push something aside, push something away, park something,
    add something, file something, pile something, load something, discard, abandon, mount something, leave behind something,
    slam something down, slam something on, slam something onto, line up something, arrange something on, drop something in,
    drop something into, drop something on, drop something onto, slot, sow, smack something on, smack something down,
    whack something down, spread out, stuff something in, stuff something into, cram something, dunk, pop something in,
    stand something on, stand something in, lean something against, lean something on, stand something by, stand something beside,
    stand something near, stand something next to, stand something against, return something to, slip something underneath,
    slip something beneath, slip something onto, tip in something, pour in something, sprinkle in something
  pocket: >-
    pocket, put away, stow, hide something, put pocket, slip pocket, stuff something, tuck away, tuck something pocket, tuck pocket,
    slide pocket something, shove pocket something, stash, put bag something, put behind back, pack away, sheathe, holster
  give: >-
    give, hand, offer, lend, deliver, feed, award, bring someone something, serve someone, slide something someone,
    return something someone, present someone, slip someone something, hand over, hand back, hand out, pass around, pass out something,
    extend something, hold out something, gift, donate, grant, issue, sell, surrender something, present something someone, hand in,
    submit something, return something to someone, serve something someone, pour someone something, buy someone something,
    make someone something, get someone something, fetch someone something, slide something across, push something across,
    pass something across, thrust something at, press something hand, dole out, distribute, proffer, entrust, trade something,
    swap something, exchange something, slide something back, push something back, pass something, pass something someone,
    thrust something upon, press something upon, force something on, return something, load someone, share something someone
  give dollar_banknote: pay, tip someone, bribe
  throw: >-
    throw, toss, hurl, fling, lob, chuck, pitch, throw away, toss aside, sling, launch something, flick something at, fire something,
    bowl, bin something, flick something into, flick something away, flick something aside, flick something over
  use: >-
    use, open book, open letter, open envelope, open laptop, try something, play with, fiddle with, leaf, flip through, thumb through,
    turn page, sniff something, smell something, play something, operate, peer through, look through something, flick through,
    page through, fan self, try out, test something, admire self, blow into something, blow on something, speak into, talk into,
    open magazine, open newspaper, open menu, open map, unfold map, open note, open card, open folder, open file, open notebook,
    pore over, refer to, silence something, scan page, run finger down, tuck something chin, tuck something ear, share something
  use mug: >-
    drink, sip, slurp, swig, gulp something, take sip, take drink, take swig, take gulp, drain, down something, finish drink,
    gulp down, chug, glug, guzzle, quaff, knock back, take slurp, have drink, have sip
  use sandwich: >-
    bite, munch, chew, nibble, taste, take bite, snack, chomp, lick, take mouthful, crunch something, gnaw, peck at, tuck into,
    dig into something, sample, feast, dine, have lunch, have breakfast, have dinner, try bite
  use sandwich, finish: >-
    eat, gobble, devour, wolf, swallow something, scoff something, scarf, finish something, polish off, pop mouth, stuff mouth,
    shove mouth, shove in mouth, shove into mouth, put in mouth, put into mouth, pop in mouth, pop into mouth, stuff in mouth,
    stuff into mouth, cram in mouth, cram into mouth, toss in mouth, toss into mouth, inhale something, demolish something
  use book: read, skim, browse
  use phone: >-
    phone, dial, make call, take call, answer call, be on phone, talk phone, speak phone, pick up call, ring someone, make phone call,
    speak into phone, be call, lift receiver, answer phone
  produce phone, look down: check phone, look phone, glance phone, stare phone
  produce phone, look down, does type: >-
    text, scroll, tap phone, type phone, swipe, scroll phone, be glued phone, play phone, thumb phone, send text, send message
  produce phone, does toast, sound camera: >-
    take photo, take picture, take selfie, snap photo, snap picture, snap selfie, photograph, snap something, take snap, take pic,
    take shot phone
  wear: >-
    put on garment, pull on garment, slip on garment, don, try on garment, throw on garment, tie on garment, strap on garment,
    change into, put garment head, tie garment, buckle garment, tug on garment, slide on garment, pop on garment, shrug on garment,
    shrug into garment, slip into garment, wrap garment, fasten garment, pull down garment, jam garment, place garment head,
    zip garment, button garment, clip on garment, put in garment, drape garment, wind garment, loop garment, plonk garment head,
    set garment head, pop garment head, slap on garment, snap on garment, climb into garment, wriggle into garment, pin on garment,
    have garment
  take_off: >-
    take off garment, remove garment, pull off garment, doff, slip off garment, whip off garment, tear off garment, rip off garment,
    peel off garment, shrug off garment, throw off garment, untie garment, hang up garment, shed garment, lose garment,
    yank off garment, sweep off garment, unwind garment, unwrap garment, unbutton garment, unclip garment, unbuckle garment,
    unfasten garment, take out garment, kick off garment, strip off garment, lift off garment, slide off garment
  dressed: wear, dress, sport
  greet hug: >-
    hug, embrace, cuddle, throw arms around, put arm around, wrap arms around, scoop someone, squeeze someone, pull someone close,
    pull someone hug, fall arms, run arms, hold someone, fling arms around, snuggle someone, put arms around, cling someone, go for hug,
    tuck someone wing, tuck someone arm, gather someone, enfold, sweep someone arms, wrap someone
  greet handshake: >-
    shake hand, handshake, shake on it, clasp hand someone, pump hand, grip hand, grasp hand, take hand it, accept hand it
  greet high_five: high five, high-five, highfive, fist bump, fist-bump, bump fist, slap hand, give five, slap palm, bump elbow
  wait: >-
    wait, pause, hesitate, trail off, fall silent, go quiet, go silent, stay silent, blink, take moment, let sink, say nothing,
    hold breath, linger moment, think better, falter, stall, take beat, let hang, let sit, stop short, break off, cut off, process,
    digest, take second
  does still: >-
    freeze, stiffen, stand still, stop dead, stop tracks, go still, hold still, stop cold, stop mid, be motionless, be frozen,
    stand frozen, stand motionless, stand attention, snap attention, tense, tense up, go rigid
  does wave_hello: wave, greet, wave hand, wave goodbye, wave hello, wave hi, wave bye, welcome
  does nod: nod, agree, bob head, incline head, dip head
  does shake_head: shake head, disagree, refuse, tut, decline
  does shrug: shrug
  does bow: bow, curtsy, curtsey, tip hat, tip cap, kiss hand
  does clap: applaud
  does clap, sound clap: clap
  does cheer: >-
    cheer, celebrate, whoop, rejoice, dance joy, throw arms air, throw hands air, caper, jump for delight, leap joy, whoop joy, hooray,
    exult, jump joy, throw fist air, raise fist air, punch fist air, pump both fist
  does laugh: >-
    laugh, giggle, chuckle, snicker, snigger, cackle, guffaw, chortle, titter, snort, crack up, burst laughing, burst laughter,
    roar laughter, double over, stifle laugh, stifle giggle, suppress laugh, hide laugh, hold laugh, howl laughter, shriek laughter,
    scoff, dissolve laughter, dissolve giggle, collapse laughter, collapse giggle, break laughter, chuckle self, lose it
  does cry: >-
    cry, sob, weep, wail, bawl, blubber, burst tears, break down, wipe tear, tear, sniffle tear, shed tear, dissolve tear, fight tear,
    blink tear, choke up, wipe away tear, dab tear, fill eyes tear, howl tear, snivel
  does groove: >-
    dance, boogie, groove, jig, sing, rock out, sway, bop, shimmy, wiggle hip, shake hip, bust move, jam, vibe, twerk, do dance,
    headbang, croon, rap along, belt out, tap-dance, tap dance, disco, floss, dab, dance jig, dance around, shake booty, break dance,
    burst song, break song
  does hop: hop, bounce, bob, jump up down, skip spot, bounce toe, bounce heel, jiggle, jump excitement, jump spot, hop foot
  does think: >-
    think, ponder, wonder, muse, reflect, stroke chin, stroke beard, scratch chin, scratch beard, rub chin, tap chin, calculate, count,
    consider moment, mull, deliberate, puzzle, rub beard, tug beard, twirl moustache, twirl mustache, tap lip, furrow brow, knit brow,
    purse lip, frown thought, rack brain, do math, do maths, work it out, weigh option, tap pen, tap pencil, chew pen, chew pencil
  does cower: >-
    cower, tremble, quake, quiver, duck, hide, shrink, crouch, huddle, cringe away, take cover, hunker, curl ball, shrink back,
    shrink away, knock knee, shake fear, shake boot
  does slump: slump, sulk, mope, droop, deflate, sag, slouch, wilt, slump shoulder, drop shoulder, hunch, wither, go limp, sink shoulder
  does look_around: search, hunt, check coast, case, scout, explore
  does fidget: >-
    fidget, squirm, shuffle feet, shift, twiddle, wring hand, bite nail, tug sleeve, tug collar, pick sleeve, pick nail, scuff,
    rock heel, shift weight, twirl hair, play hair, twist hair, chew nail, jiggle leg, bounce leg, bounce knee, twitch, shift seat,
    writhe
  does wag: wag, wiggle, wriggle
  does sigh: >-
    sigh, exhale, groan, huff, moan, breathe, inhale, take breath, draw breath, let breath, blow cheek, puff cheek, grunt, harrumph,
    hmph, tsk, click tongue, suck teeth, heave sigh, take deep breath
  does gasp: gasp, drop jaw, shriek, squeal, yelp, suck breath, squeak fright, squawk, cry out, clutch pearl, hit jaw floor
  does yawn: yawn
  does sneeze: sneeze
  does cough: cough, clear throat, choke, splutter, sputter
  does sniff: sniff, sniffle, smell, sniff air, smell air, sniff at, twitch nose
  does wince: >-
    wince, grimace, cringe, make face, pull face, wrinkle nose, suck air, screw face, scrunch face, scrunch nose, gag, retch,
    stick tongue, poke tongue, pull expression, recoil disgust, spit, spit out something, turn up nose, squeeze eye, screw eye,
    scrunch eye
  does flinch: >-
    flinch, recoil, startle, jolt, jump back, jump skin, jerk, leap back, spring back, jump fright, jump mile, dodge, duck away,
    shy away, pull away, pull back, snatch hand, jump surprise, be stung, be bitten, be zapped, be poked, be pinched, be pricked,
    be burnt, be burned, start
  does gulp: gulp, swallow
  does eye_roll: roll eyes, eye roll, eye-roll, eyeroll
  does wink: wink
  does raise_eyebrow: raise eyebrow, arch eyebrow, lift eyebrow, raise brow, cock eyebrow, narrow eyes, quirk eyebrow, waggle eyebrow, wiggle eyebrow
  does glare: scowl, bare teeth, darken face
  does hang_head: hang head, bow head, lower head, drop head, look ashamed, droop head, droop ear, sink head, put head down
  does tilt_head: tilt head, cock head
  does whistle, sound whistling: whistle
  does pant: pant, puff, wheeze, catch breath, gasp air, gasp breath, huff puff, heave chest, hyperventilate, breathe fast
  does roar: bellow, howl, growl, snarl, screech, holler, yell top, shout top, thunder, let rip, breathe fire, beat chest, trumpet
  does roar, sound roar: roar
  does facepalm: >-
    facepalm, face-palm, face palm, slap forehead, smack forehead, pinch nose, rub temple, pinch bridge, smack head, slap head,
    hit forehead, massage temple, drag hand face, put hand forehead, press hand forehead
  does scratch_head: scratch head, scratch ear, rub neck, scratch neck, run hand hair, rub head, run finger hair
  does cover_eyes: cover eyes, hide eyes, shield eyes, cover face, hide face
  does cover_ears: cover ears, plug ears, block ears, put hand ears
  does cover_mouth: >-
    cover mouth, put hand mouth, clap hand mouth, stifle, hold nose, put hand over mouth, fly hand mouth, go hand mouth, zip lip,
    muffle
  does rub_eyes: rub eyes, wipe eyes, dry eyes, dab eyes
  does wipe_brow: wipe brow, wipe forehead, mop brow, wipe sweat, wipe face
  does shush: shush, hush, put finger lips, hold finger lips
  does whisper: whisper, lower voice, drop voice
  does listen: listen, cup ear, eavesdrop
  does salute: salute
  does peer: shade eyes
  does blow_kiss: blow kiss
  does head_in_hands: >-
    bury face, bury head, put head hand, hold head, clutch head, drop head hand, bang head, despair, tear hair, pull hair, clutch hair,
    grab head, grab hair, cradle head, rest head hand, lay head, rest head on, drop head desk, drop head table, thunk head, slam head,
    bonk head, face-desk, put head desk, put head table, let forehead, let head
  does cross_arms: cross arms, fold arms, be arms crossed, be arms folded
  does hands_on_hips: put hand hip, plant hand hip, place hand hip, stand hand hip
  does thumbs_up: give thumb up, flash thumb up, hold thumb up, do thumb up
  does thumbs_down: give thumb down
  does raise_hand: >-
    raise hand, put hand up, lift hand, shoot hand up, volunteer, raise paw, shoot hand, go hand up, throw hand up air, stick hand up,
    wave hand air, raise wing, raise arm, raise hoof, have hand up
  does raise_finger: >-
    raise finger, hold up finger, lift finger, count finger, hold finger, tick off finger, count off, point finger up, tap nose,
    tap temple, tap head
  does raise_finger, emote idea: >-
    have idea, get idea, snap finger, realise, realize, get brainwave, have brainwave, have thought, hatch plan, hit upon, come up idea
  does wag_finger: wag finger, shake finger, scold, lecture
  does halt: >-
    hold up hand, put out hand, block, stop someone, hold up palm, raise palm, hold out palm, signal stop, step front, bar way,
    hold back someone, cut off someone, intercept, put up palm
  does beckon: beckon, wave over, wave in, motion, summon, call over, wave back someone, wave inside, wave through, wave forward
  does shoo: shoo, wave away, wave off, dismiss, swat, brush off
  does present: >-
    present, gesture, spread arms, open arms, pose, strike pose, hold out hand, extend hand, offer hand, introduce, demonstrate,
    flourish, spread hand, spread wing, throw arms wide, throw open arms, fling arms, sweep arm, sweep hand, open hand, gesticulate,
    show off, usher, do jazz hand, unveil self, stick out hand, hold out arms, model, join hand, advance slide, click slide,
    change slide, make presentation, give presentation, give speech, make speech, rehearse, practise, practice, reenact, pitch idea,
    go for handshake, go for high five, go for fist bump, hold arms out, stretch arms out, fling arms wide, spread arms wide,
    make motion, offer arm
  does fist_pump: pump fist, punch air, fist pump, fist-pump, raise fist
  does shake_fist: shake fist, clench fist
  does hands_up: >-
    throw up hand, throw arms up, raise arms, raise hands up, put hands up, surrender, give up, throw hand up, lift arms,
    hold up both hand, raise both hand, stick hand air, reach sky
  does plead: plead, beg, pray, implore, clasp hand, put hand together, press hand together, press palm together, fold hand
  does hand_on_heart: >-
    put hand heart, place hand heart, clutch chest, clutch heart, put hand chest, press hand heart, press hand chest, touch heart,
    touch chest, cross heart, swear, pledge, vow, lay hand heart, point self
  does rub_hands: >-
    rub hand, dust hand, crack knuckle, wipe hand, clap hand together, dry hand, wash hand, scrub hand, lather, sanitise, sanitize,
    steeple finger, warm hand, brush hand, dust self, brush self, rinse hand, put on glove, pull on glove, snap on glove, slip on glove,
    tug on glove, take off glove, peel off glove, pull off glove, remove glove
  does rub_belly: >-
    rub belly, rub tummy, rub stomach, pat belly, pat tummy, pat stomach, clutch stomach, hold stomach, lick lips, clutch belly,
    clutch tummy, hold belly, hold tummy, smack lip, drool, water mouth, lick chop
  does rub_belly, sound rumble: growl stomach, rumble stomach, rumble tummy, growl tummy, rumble belly, growl belly, gurgle stomach
  does check_watch: tap watch, point watch
  does flex: flex, puff chest, puff out chest, puff up, puff self, show muscle, stand tall, draw self up
  does stretch: >-
    stretch, warm up, limber up, stretch something, straighten back, arch back, crack back, crack neck, roll neck, roll shoulder,
    reach ceiling
  does shiver: shiver, shudder, shake, chatter teeth, hug self, rub arms, shake self, quiver cold
  does flail: flail, wave arms, panic, thrash, flap arms, freak out, windmill, flounder, swing arms, flap hand, flip out, throw tantrum
  does flap: flap, flutter wing, beat wing, ruffle feather, fluff feather
  does toast: toast, raise glass, raise mug, raise cup, clink glass
  does bang_table: >-
    bang table, bang desk, slam table, slam desk, pound table, pound desk, thump table, thump desk, slap table, slam fist, bang fist,
    slam hand, hit table, hit desk, bang counter, slap counter, pound counter, thump counter, slap desk, smack table, smack desk,
    pound fist, thump fist, bring fist down, drum table, drum desk, bang gavel
  does lean_in: >-
    lean, bend, stoop, bend over, bend down, crane, crane neck, loom, hunch over, lean over, lean forward, lean across, lean mic,
    lean microphone
  does lean_back: lean back, sit back, lean away
  does step_back: stagger back, stumble back, reel back, hang back, draw back
  does stomp: stomp, stamp, stamp foot, stomp foot
  does tap_foot: tap foot, drum finger, tap toe
  does kick: >-
    kick, kick something, lift foot, lift leg, raise foot, raise leg, swing leg, kick leg, stick out foot, stick out leg, swing feet,
    lift feet
  does spin: spin, twirl, whirl, pirouette
  does trip: trip, stumble, slip, lose balance, lose footing, miss step, skid on, slip on, stub toe
  does stagger: stagger, wobble, reel, teeter, totter, lurch
  does kneel: >-
    kneel, drop knee, fall knee, get knee, squat, sink knee, crouch down, crouch beside, crouch by, crouch next, squat down,
    get down knee, go down knee, genuflect, propose, get fours, bob down
  does fly: hover, levitate, float air, bob air
  does swim: tread water, splash
  does knock, sound knock: knock, rap
  does push: push, shove, push something
  does pull: >-
    pull, tug, yank, pull something, tug something, yank something, heave, strain at, haul on, tug on, pull on, yank on, heave on
  does type: >-
    type, tap keyboard, tap away, tap at, code, hammer keyboard, work laptop, work computer, type something, click mouse, move mouse,
    peck keyboard, clack, bash keyboard, pound keyboard, tap key, tap laptop, tap computer, tap calculator, punch number,
    punch calculator, enter password, enter code, enter number, enter detail, log in, log on, key in, click away, click through,
    click link, click button, work away laptop, google, email, play piano, play keyboard, mash keyboard, click, click send,
    click submit, click reply, click delete, click save, click ok, hit submit, hit reply, hit delete, press send, press enter,
    double click, double-click, refresh, submit form, upload, download, work on laptop, work on computer, scroll laptop, scroll screen,
    scroll email
  does write: >-
    write, scribble, jot, sign, note, take note, make note, tick, draw, sketch, doodle, write something, scribble something,
    sign something, draw something, tick something, fill form, fill in, fill out, mark something, cross out, cross off, check off,
    underline, circle word, circle answer, colour, color, grade, scrawl, copy, take order, record something, jot something,
    note something, sketch something, doodle something, chalk, list something, tally, do homework, do crossword
  does stir: >-
    stir, whisk, mix, cook, stir something, whisk something, mix something, cook something, bake, fry, toss salad, flip pancake,
    flip burger, blend, beat egg, prepare something, make coffee, make tea, make breakfast, make dinner, brew
  does sweep: sweep, mop, rake, vacuum, sweep something, mop something, rake something, push broom, push mop
  does dig: dig, shovel, dig something, plant seed, plant tree, plant flower, plant bulb, hoe, bury something, garden
  does rummage: >-
    rummage, root, fumble, dig through, dig in, search pocket, pat pocket, check pocket, search bag, reach into, rifle, search through,
    search under, search in, go through something, sift, sort through, shuffle paper, shuffle through, shuffle card, poke around,
    feel around, fish around, grope, hunt through, look under, reach under, reach behind, reach inside, pat self, empty pocket,
    turn out pocket, scrabble, forage, ransack, count money, count coin
  does hammer: hammer, hammer something
  mood happy: >-
    smile, grin, beam, brighten, perk up, light up, cheer up, light up face, light up eyes, sparkle eyes, shine eyes, twinkle, glow,
    perk, prick ear, break smile, break grin, crack smile, gush, bubble, widen smile, widen grin, return smile, grow smile,
    spread smile, spread grin, split face
  mood smug: >-
    smirk, gloat, sneer, boast, brag, preen, tease, taunt, mock, jeer, crow, simper, leer, lift chin, raise chin, toss hair, flip hair,
    toss head, stick nose air, put nose air, lift nose, raise nose, tilt chin, look down nose, polish nail, examine nail, inspect nail,
    study nail
  mood angry: >-
    frown, fume, seethe, bristle, grit teeth, snap, grumble, rage, hiss, bark at, scold someone, clench jaw, tighten jaw, set jaw,
    grind teeth, flare nostril, see red, lose temper, turn purple, explode, erupt, boil, simmer, smoulder, rant, protest, argue, bicker,
    demand, bark order, snap at, harden, sour, curse, shout at, yell at, complain, gripe, moan about, retort, object, accuse, berate,
    tell off, swear at
  mood sad: >-
    pout, whimper, whine, tear up, well up, crumple face, fade smile, drop smile, die smile, tremble lip, quiver lip, wobble lip,
    sink heart, break heart, crack voice, break voice, water eyes, well eyes, lament, brood, pine, grieve, fall face, falter grin,
    fade grin, vanish smile, disappear smile, slip smile, fall smile, freeze smile, drop face, cloud face, fill eyes, glisten eyes,
    brim eyes, roll tear, be rejected, be ignored
  mood embarrassed: >-
    blush, turn red, go red, redden, flush, stammer, stutter, turn pink, go pink, turn crimson, turn scarlet, burn cheek, burn face,
    fluster, confess, admit, apologise, apologize
  mood worried: >-
    worry, fret, bite lip, pale, turn pale, go pale, blanch, whiten, go white, turn white, drain face, falter smile, chew lip,
    gnaw lip, quaver, shake voice, tremble voice
  mood worried, emote sweat: sweat
  mood surprised: >-
    gape, gawk, goggle, widen eyes, marvel, go wide eyes, wake start, start awake, jolt awake, snap awake, jerk awake, blink surprise,
    pop eyes, bulge eyes, fly open eyes, snap open eyes, shoot up eyebrow, rise eyebrow, go up eyebrow, fall open mouth,
    drop open mouth, hang open mouth, open mouth, fall open jaw, hang open jaw, be startled, raise both eyebrows, grow wide eyes,
    grow eyes
  mood bored: >-
    mutter, mumble, drone, zone out, glaze eyes, glaze over, deadpan, drawl, intone, stare space, droop eyelid, droop eye, slur
  mood determined: >-
    steel self, roll up sleeve, square shoulder, brace, concentrate, focus, insist, straighten shoulder, summon courage, gather courage,
    pluck courage, take charge, narrow focus, declare, proclaim, command, order someone, urge, warn, shout, yell, call out, call after,
    raise voice
  mood loving, emote hearts: fall love, melt, flutter eyelash, bat eyelash, bat eyes, fawn
  sound bark: woof, yap
  sound meow: meow, miaow, mew
  sound quack: quack
  sound moo: moo
  sound hoot: hoot
  sound tweet: tweet
  sound ribbit: ribbit
  sound beep: beep, bleep
  sound door_slam: slam door
  sound whistle: blow whistle
  speak: >-
    say, speak, talk, ask, reply, answer, add, tell, explain, call, announce, interrupt, cut in, repeat, chat, narrate, read aloud,
    read out, exclaim, respond, murmur, quote, recite, echo, continue, go on, carry on, begin, chime in, pipe up, interject, butt in,
    blurt, remark, comment, offer opinion, suggest, conclude, correct, clarify, translate, spell, pronounce, mouth, dictate, quip,
    joke, greet audience, overlap, finish sentence, read from, sound out
  light: >-
    do, make, let out, give, take, have, perform, manage, force, offer, share, exchange, flash, heave, break into, burst into, shoot,
    suppress, stifle, hide, bite back, hold back, fight back, fight, swallow, muffle, crack, wear, paste, plaster, feign, fake, attempt,
    conceal, choke back, muster, emit, utter, release, let loose, return, throw, break out, launch into, go into, strike up, try,
    execute, pull
  skip: >-
    give in, give way, give birth, take over, take part, take place, take care, take time, take turn, take after, take advantage,
    take break, take chance, take bus, take train, take notice, drop subject, drop hint, catch on, catch up, catch cold, catch fire,
    pick on, pick fight, put up with, throw party, throw up, pass away, pass time, pass test, pass exam, point out, look like,
    look after, look forward, stand for, stand out, stand corrected, stand up for, run out of time, run out of idea, run out of money,
    run out of patience, run late, run low, run over, come to sense, come up with, come true, come clean, go wrong, go on about,
    turn into, turn out, turn down, lie about, lie to, leave alone, get it, see that, find out, hold on, hold back, set up, move on,
    fall for, fall behind, fall apart, work out, drive crazy, drive mad, pay attention, take stairs, take lift, take elevator,
    take lead, take breather, take offence, take offense, hold grudge, throw shade, go mad, come across, run into trouble, hit road,
    make sense, make up, make decision, make mistake, make friend, lose track, get away with, get rid, go viral, get ready, come alive,
    take effect, give thought, put up fight, hold meeting, hold record, draw conclusion, draw attention, throw caution, go without,
    run business, pick up speed, pick up pace, take side, break news, break ice, break rule, drop act, let down, pass judgement,
    lose mind, reach for star, reach for moon, bite tongue, bite bullet, bite dust, leave open, leave unlocked, leave running,
    inch from, leave chat, face in, own, possess, lack, deserve, inherit, afford, pop question, spill bean, pull nighter, pull stunt,
    pull string, pull rank
  mood pleased: >-
    soften, mellow, relent, thaw, warm, purr with, bask in, unwind, savour, savor, reassure, soothe, coo, thank, compliment, praise,
    congratulate, forgive, approve, encourage, loosen shoulder, relax shoulder, relax face, ease shoulder
  mood disgusted: turn green, go green, curl lip
  mood thinking: squint confusion, blink confusion, frown confusion, guess
  drop: drop, let go, let fall, let drop, release, fumble something
  sit, mood asleep: >-
    doze chair, doze armchair, doze desk, nap chair, nap in chair, nap in armchair, sleep in chair, sleep in armchair,
    be asleep in chair, be asleep at
  use toothbrush: brush teeth
  enter, sit: land on, land in, land onto, alight on, flutter onto, swoop onto
  hold, enter: >-
    bring in something, carry in something, wheel in something, drag in something, push in something, haul in something,
    lug in something, bring on something, roll in something
  hold, exit: >-
    carry out something, carry off something, carry away something, drag off something, drag away something, drag out something,
    wheel out something, wheel off something, wheel away something, haul off something, haul away something, make off with,
    lug off something, carry something home, drag something home, take something home, take something outside, take something upstairs
  hold, walk: >-
    carry something to, drag something to, wheel something to, haul something to, lug something to, carry something across,
    drag something across, carry something over
  walk, does cower: >-
    hide behind, hide under, duck behind, duck under, dive under, crawl under, crouch behind, cower behind, take cover behind,
    take cover under, shelter under, shelter behind, conceal self
  lie, mood asleep, emote stars: faint, pass out, black out, be knocked out
  stand, does rub_hands: dust self off, brush self off
  be, does lean_back: lean against, lean on, lounge against, prop self against
  look, does lean_in: take closer look, look closer, have closer look, get closer look, peer closer
  mood worried, does flail: scream
  does flinch, sound bonk: >-
    be hit, be struck, be smacked, be bonked, be whacked, be clobbered, be conked, bump head, hit head, walk into wall, run into wall
  does flinch, sound splash: be splashed, be sprayed, be soaked by, be drenched by, be squirted, be doused
  hold, does hand_on_heart: >-
    hug something, clutch something, cuddle something, cradle something, squeeze something chest, press something chest,
    hold something close, hold something chest, clasp something
  pocket phone: hang up, end call
  look, does kick, appear roll: kick ball, boot ball, dribble ball, kick can, kick stone, kick pebble, kick football
  touch, stir tip: >-
    knock over, knock something over, kick over, tip something, tip over something, topple something, overturn something,
    upset something, push over something, spill, spill something, bump over something, knock down something
  touch, appear fall: >-
    knock something off, push something off, bat something off, sweep something off, swipe something off, nudge something off,
    brush something off, shove something off, flick something off, elbow something off
  touch, stir shake: >-
    shake something, rattle something, jiggle something, wobble something, wiggle something, bump something, jostle something,
    rock something
  touch, stir spin: spin something, swivel something, rotate something, flip something
  touch, vanish puff, sound pop: pop balloon, burst balloon, pop bubble, burst bubble
  touch, vanish puff, sound crash: smash something, shatter something, break something
  hold, does rub_hands, sound paper: >-
    crumple something, crush something, scrunch something, ball up something, screw up something, wad, fold something, rip something,
    tear something, tear up something, rip up something, shred something
  mood angry, does roar: scream at
  sound bark, mood angry: bark
  sound squeak, mood worried: squeak
  sound meow, mood smug: purr
  sound tweet, mood happy: chirp
  sound ribbit, mood bored: croak
  hold, does flail: juggle something
  look away, does look_around: >-
    look around, look round, look about, glance around, glance round, glance about, look for, scan room, look left right, look both way,
    look over shoulder, glance over shoulder, scan crowd, peer around, peer round, look high low, look everywhere, check both way,
    look side side, look behind self, take look around, survey room
  look down, does check_watch: check watch, look watch, glance watch, check time, check wrist, glance wrist, look wrist, consult watch
  look, does peer: peer
  look, does glare: glare, glower, stare dagger, shoot dagger, look dagger, give stink eye, stare down someone
  look, does double_take: do double take, double take, double-take
  walk back: >-
    step back, back away, back up, back off, take step back, retreat, edge away, inch away, edge back, inch back, backpedal, step away,
    move back, stand back, shuffle back, scoot back, scoot away, keep distance, take step backward, take step backwards, step backward,
    step backwards
  enter, look: >-
    peek over, peek out, peek around, peek round, peep over, peep out, peep around, peep round, peek out from, land in front,
    land on feet
  does flinch, sound screech: slam brake, hit brake, stamp brake, brake
  be, does rummage: work at, work behind, work in
  sound thud: land bump, land thud, land thump, land crash
  hold, does toast: toss up something, throw up something, toss air something, flip coin, toss coin
  does knock, sound doorbell: ring doorbell, press doorbell
  does knock, sound ding: ring bell

# Verbs that are shown by the closest thing that there is.
near:
  touch: >-
    open, close, shut, lock, unlock, fix, repair, adjust, straighten, tighten, clean, wipe, polish, wash, scrub, dust, water, fill,
    pour, cut, slice, chop, stamp something, scan something, plug, unplug, insert, attach, load, test, measure, arrange, sort, pack,
    unpack, wrap, unwrap, fold, tie, paint, spray, light something, hit, slap, smack, whack, bang, punch, rub, scratch, turn something,
    flip, twist, crank, tinker, build, assemble, decorate, label, pin, rip, squash, sprinkle, help someone, kiss, dip, peel, crack,
    smash, brush, empty, remove, knead, unzip, zip something, cover something, grate, weigh, screw, unscrew, hook, seal,
    strike something, feel something, fasten, buckle, button, zip, tape, staple, glue, rinse, dry, iron, saw, sand, drill, carve, mend,
    sew, knit, trim, snip, prune, weed, feed something, pump, wind, set clock, set alarm, set timer, toggle, tweak, tune, install,
    connect, disconnect, erase, rub out, smooth, pat down, stuff something with, season, garnish, scoop something into, drag across,
    swipe something across, hold door, blow out, blow something, knock something, tug at, pick at, pick lock, ring up, bandage,
    examine someone, check someone, help up, pull someone up, pull someone, push someone, shove someone, shake someone, wake someone,
    lift someone, pick up someone, lead someone, steer, guide someone, tuck someone in, tackle, pinch, catch someone, drag someone,
    link arms, smear, slam shut, slam laptop, slam book, snap shut, flip open, flip over, lift lid, slam something, throw open,
    fling open, pull open, push open, yank open, slide open, swing open, pry, prise, wrench, draw curtain, pull curtain, draw blind,
    pull out chair, push lever, throw switch, throw lever, take temperature, take blood pressure, restock, stock, stock something,
    refill, top up, clear table, make bed, pin something on, tape something to, shine something, squirt, lather something, butter,
    frost, ice something, wipe down, mop up, sweep up, tidy something, hang up something on, bang on, pound on, hammer on, beat on,
    drum on, cut into, work on something
  does rummage: >-
    work, tidy, busy self, potter, fiddle, stuff things, stuff stuff, pack things, gather things, collect things, pack up, unbuckle,
    fuss, bustle about, bustle around, look busy, get work, go work, set work, go back work
  does flex: >-
    exercise, lift weight, do push-up, do pushup, do squat, do jumping jack, work out gym, train, do rep, do sit-up, do plank,
    do burpee, pump iron, struggle, strain, wrestle, swell, grow bigger, inflate, do lunge
  does stretch: do yoga
  does cover_mouth: >-
    burp, belch, hiccup, touch nose, touch mouth, touch lip, touch cheek, blow nose, pick teeth, pick nose, touch jaw, touch teeth,
    touch tongue, lick hand, lick finger, suck thumb, bite knuckle, bite fist
  does groove: >-
    hum, play guitar, strum, play violin, play drum, play flute, play ukulele, play trumpet, jog spot, jog place, run spot, run place,
    march spot, march place, skip rope
  does spin: cartwheel, somersault, do backflip, do flip, roll over
  does sigh: blow
  does lean_in: >-
    touch knee, touch leg, touch foot, touch toe, touch shoe, touch shoelace, touch lace, touch ankle, touch boot, touch shin,
    touch thigh, touch heel, touch lap
  does scratch_head: touch head, touch hair, touch neck, touch ear
  does wipe_brow: touch face, touch brow, touch forehead, fan face
  does rub_eyes: touch eye
  does think: touch chin, touch beard, touch moustache, touch mustache, touch whiskers
  does rub_belly: touch belly, touch tummy, touch stomach, touch back, touch hip, touch waist, touch side
  does rub_hands: >-
    touch hand, touch finger, touch wrist, touch arm, touch elbow, touch paw, touch sleeve, touch glove, touch thumb, touch palm,
    touch knuckle, touch nail, touch forearm, touch fur, touch tail, touch wing, groom
  does hand_on_heart: >-
    touch throat, touch shoulder, touch tie, touch collar, touch jacket, touch scarf, touch apron, touch shirt, touch coat,
    touch lapel, touch cape, touch cloak, touch necklace, touch bowtie, touch dress, touch skirt, touch uniform, touch robe
  does salute: >-
    touch hat, touch cap, touch helmet, touch crown, touch glasses, touch spectacles, touch goggles, touch sunglasses, touch monocle,
    touch headphones, touch headset, touch earpiece, push glasses, push up spectacles, lower glasses, lower sunglasses
  does present: mime, act out, imitate, mimic, make sign, make gesture, make quote, do quote, do air, signal, teach, perform, cast spell, conduct
  does kick: karate, fight, spar, box, attack
  does hammer: swing something, whack something with, slash, chop wood, thrust
  does flail: scramble for, fumble with, juggle
  does shake_fist: threaten someone
  does shiver: vibrate, glitch, buzz, rattle, spark, short-circuit, malfunction
  does slump: power down, shut down, shrivel, melt away
  does blow_kiss: kiss air, pucker
  mood thinking: close eyes, shut eyes, daydream, meditate
  look away: ignore
  mood angry: twitch eye
  sit, mood surprised: bolt upright, jolt upright
  walk: >-
    swim, paddle, climb, clamber, ride, cycle, skate, ski, scale, mount, descend, pedal, row, surf, drive to, drive in, drive off,
    drive away, drive past, drive by, drive up, drive out
  emote sparkles: sparkle, shine, shimmer, gleam, glisten, transform, dazzle
  does facepalm: touch temple
  does stagger, sound bonk: bump into, collide, crash into, smack into, slam into, plough into, plow into
  lie: die, expire, perish
  sit: drive
