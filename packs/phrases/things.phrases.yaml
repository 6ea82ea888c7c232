# What things do, and how they move as they do it. A noise is looked for among the sounds, by the words of its whole clause.
things:
  appear: >-
    appear, pop up, pop out, pop in, arrive, emerge, come, bring, reveal, show, spring, fade in, fade up, flash up, form, show up,
    turn up, pop on, reappear, return, enter, add, place, set, put, project, unfold, unroll, print, produce, pop into, pop onto,
    pop above, pop over, surround, slide up, swipe in, animate, load, open up, scroll, stamp, slam onto, snap shut, tick up, tick down,
    count down, count up, ping in, snap into
  appear puff: materialise, materialize, poof, conjure
  appear fall: >-
    drop, fall, land, tumble, plummet, plunge, slip, spill, plop, fall off, drop off, come down, slam down, flutter floor,
    flutter ground
  appear float: descend, lower, float, drift, hover, flutter down, dangle
  appear roll: >-
    roll, slide, wheel, pull up, pull in, drive, zoom, whiz, whizz, speed, skid, trundle, race, pass, go by, go past, bounce in,
    bounce into, bounce across, glide, crawl, scurry, scuttle, slither, waddle, hop, tumble in, scamper, trot, march, toddle
  appear fly: >-
    fly, flutter, swoop, shoot, blow in, blow across, blow past, sail, soar, flit, buzz in, buzz around, buzz past, swirl, dart, zip,
    whoosh in, hurtle, streak, arc, whip past
  appear grow: >-
    sprout, grow, bloom, blossom, rise, swell, inflate, expand, billow, curl, waft, pour, spread, pile up, stack up, shoot up,
    spring up, unfurl, erupt from, puff, hatch, burst, burst into, gather, build, mount, climb, shoot air
  appear spin: spin in, spin on, spin into, spin onto, twirl in
  appear rain: >-
    rain, rain down, scatter, shower, fly everywhere, go everywhere, spill everywhere, cascade, go flying, pour down, pour out,
    pour from
  vanish: go out, fade, be gone, clear, remove, take away, fizzle, fade out, fade away, delete, wipe, erase
  vanish puff: vanish, disappear, dissolve, evaporate, disintegrate, crumble, go poof
  vanish grow: shrink, melt, deflate, dwindle, shrivel, die, die down
  vanish float: float away, float off, drift away, drift off, rise away, lift off, take off, blast off, float out of
  vanish fly: >-
    fly away, fly off, blow away, flutter away, flutter off, sail away, shoot off, blow something away, blow something off,
    snatch something, carry something away, carry something off, whisk something, sweep something away, rip something away,
    steal something, catch something, fly out of, fly out window, run away, run off, flee, escape, scurry away, scatter away, blow off
  vanish roll: >-
    roll away, roll off, roll out of, drive off, drive away, pull away, speed off, speed away, zoom off, zoom away, slide away,
    slide off, leave, depart, bounce away
  vanish fall: sink, drop out of, fall away
  be: >-
    be, sit, lie, stand, rest, wait, hang, lean, steam, tower, loom, cover, fill, perch, stack, pile, litter, park, prop, line,
    dominate, occupy, simmer
  noise: >-
    ring, beep, bleep, ding, ping, chime, blare, sound, go off, tick, toll, strike, slam, bang, creak, crash, roll thunder, boom, roar,
    howl, whistle, hiss, sizzle, bubble, boil, drip, splash, lap, patter, rustle, honk, screech, squeal, squeak, wail, hum, click,
    clatter, clang, clink, crackle, sing, chirp, tweet, hoot, bark, meow, moo, quack, croak, crow, echo, play, blow, knock, thud, thump,
    erupt, cheer, clap, applaud, laugh, gasp, murmur, chatter, growl, gurgle, rev, open door, close door, hear, cry, call, whine,
    whoosh, squawk, caw, neigh, bleat, oink, fly open, burst open, swing open, jingle, tinkle, jangle, clank, clunk, chirrup, blip,
    bong, peal, trill, drone, purr, thunder, groan, moan, shriek, scream, snap, crunch, splat, squelch, fizz, gush, trickle, pound,
    hammer, drum, tap, beat, thrum, toot, blast, fire, backfire, swish, twitter, cluck, grunt, snore, giggle, boo, whoop, roll distance,
    go ding, go beep, go bang, go ping, swing shut, slide open, slide shut, shut door, click shut, slam shut, creak open, fill air,
    fill room, start up, rev up, power down, shut down, go dead, short out, lash, run water, run tap, run engine, run shower, run bath,
    flow water, spray, splatter, scrape, yowl, mewl, whinny, bray, gobble, coo, chitter, yap, woof, snarl, scritch, scratch, clack,
    whomp, hiccup, wheeze, sing out, ring out, boom out
  read: read, say, display, spell
  stir spin: spin, swivel, rotate, revolve, twirl, turn, flip, whirl
  stir shake: >-
    shake, wobble, tremble, quiver, shudder, sway, teeter, rock, jiggle, wiggle, twitch, judder, lurch, move, stir, wave, swing, flap,
    jerk, jolt, budge, jam, glitch, malfunction, stutter, struggle, buckle, strain, squirm, foam, froth, overflow, boil over,
    bubble over
  stir bounce: bounce, jump, leap, bob, dance
  stir glow: >-
    glow, light up, flash, sparkle, shine, glitter, gleam, twinkle, shimmer, glint, glisten, blink, flicker, pulse, blaze, spark,
    turn on, switch on, come on, power up, power on, boot, activate, come life, spring life, come alive, turn green, turn red,
    turn blue, turn gold, highlight, burn
  stir tip: >-
    tip, topple, fall over, tip over, keel over, overturn, collapse, knock over, tumble over, wilt, droop, knock something over,
    blow something over, topple something, knock something down
  noise, vanish puff: pop, shatter, smash, break, explode, blow up
  noise, stir shake: crack, rattle, vibrate, buzz, rumble, sputter, splutter, chug, whir, whirr
  noise, appear fall: >-
    crash floor, crash ground, clatter floor, clatter ground, hit floor, hit ground, thud floor, thud ground, crash down, thud down
