# How something is said or done. An adverb finds its adjective, so "sadly" needs no entry.
manners:
  mood neutral: >-
    neutral, calm, serious, normal, matter of fact, matter-of-fact, casual, even, steady, formal, professional, composed, patient,
    level, solemn, grave, businesslike, awake, reasonable, practical, diplomatic, unfazed, unbothered, nonchalant, offhand, cool,
    collected, plain, simple, frank, honest, candid, direct, wise, official, informative, factual, stoic, measured, deadly serious,
    dead serious, all business, unruffled, crisp, to the point, wide awake
  mood happy: >-
    happy, glad, excited, cheerful, cheery, delighted, joyful, bright, thrilled, eager, enthusiastic, upbeat, chirpy, merry, gleeful,
    ecstatic, overjoyed, elated, playful, jolly, bubbly, perky, energetic, triumphant, joy, delight, glee, excitement, all smiles,
    over the moon, hyped, sunny, chipper, jovial, hearty, exuberant, ebullient, giddy, buoyant, lively, animated, peppy, sprightly,
    jaunty, radiant, jubilant, exultant, victorious, festive, pumped, stoked, psyched, keen, enthused, inspired, optimistic, welcoming,
    too cheerful, sing song, singsong, sing-song, all teeth, full of energy, full of beans, on top of the world, happiness, enthusiasm,
    triumph, laughing it off, bursting with excitement, refreshed, energised, energized, carefree, blithe, overexcited, goofy, silly
  mood pleased: >-
    pleased, relieved, warm, kind, gentle, friendly, polite, content, satisfied, grateful, thankful, hopeful, encouraging, reassuring,
    impressed, amused, sweet, helpful, sincere, soothing, relaxed, relief, approving, modest, serene, peaceful, innocent, breezy,
    blissful, cosy, cozy, comfortable, appreciative, admiring, gracious, courteous, cordial, amiable, genial, good natured,
    good-natured, kindly, motherly, fatherly, supportive, understanding, compassionate, comforting, humble, mild, reassured, convinced,
    won over, mollified, flattered, charmed, charming, agreeable, respectful, generous, satisfaction, approval, gratitude, amusement,
    admiration, pleasure, contented, at peace, at ease, lighthearted, light-hearted, bliss, nostalgic
  mood smug: >-
    smug, proud, confident, cocky, grand, superior, boastful, sly, mischievous, cheeky, teasing, knowing, haughty, pompous, cunning,
    wicked, evil, sinister, arrogant, mocking, wry, pride, conspiratorial, crafty, suave, regal, self satisfied, self-satisfied,
    pleased with himself, pleased with herself, pleased with itself, condescending, patronising, patronizing, snooty, snobbish, lofty,
    imperious, majestic, important, self-important, self important, vain, showing off, overconfident, devious, scheming, villainous,
    wily, impish, sassy, coy, smooth, slick, smarmy, snide, snarky, sardonic, magnanimous, airy, mysterious, secretive, cryptic,
    triumphal, know-it-all, dignified, stately, prim, confidence, swagger, sneaky, malicious
  mood sad: >-
    sad, unhappy, upset, sorry, gloomy, disappointed, lonely, hurt, glum, miserable, dejected, defeated, crushed, heartbroken, mournful,
    wistful, downcast, crestfallen, deflated, forlorn, sorrowful, resigned, despondent, close to tears, near tears,
    on the verge of tears, holding back tears, sadness, despair, small voice, devastated, homesick, melancholy, morose, sullen, woeful,
    doleful, pitiful, pathetic, plaintive, tragic, bleak, hopeless, helpless, depressed, dismayed, discouraged, disheartened, let down,
    wounded, betrayed, bereft, regretful, rueful, remorseful, sombre, somber, subdued, brokenly, choked up, fighting tears,
    fighting back tears, trying not to cry, about to cry, voice breaking, voice cracking, defeat, disappointment, dismay, grief, sorrow,
    misery, resignation, down in the dumps, emotional, whiny, pouty, tries not to cry, small, tiny, dying inside, broken, gutted, heavy,
    hollow, very small
  mood crying: >-
    tearful, in tears, through tears, teary, weepy, distraught, inconsolable, in floods of tears, between sobs, through sobs,
    teary eyed, teary-eyed
  mood angry: >-
    angry, cross, mad, furious, annoyed, irritated, grumpy, frustrated, offended, outraged, indignant, exasperated, impatient, livid,
    irate, sharp, harsh, bitter, gruff, curt, snappy, huffy, defensive, jealous, fierce, menacing, accusing, enraged, fury, anger, rage,
    frustration, through gritted teeth, through clenched teeth, fed up, in a huff, rude, icy, sulky, irritable, testy, tetchy, cranky,
    crabby, grouchy, peeved, miffed, vexed, aggravated, incensed, infuriated, resentful, hostile, aggressive, threatening, ominous,
    darkly, dangerous, savage, venomous, terse, brusque, clipped, tightly, stiff, frosty, heated, thunderous, accusatory, reproachful,
    scandalised, scandalized, affronted, insulted, petulant, grudging, losing patience, losing it, not amused, annoyance, irritation,
    outrage, exasperation, indignation, impatience, temper, teeth gritted, jaw clenched, passive aggressive, passive-aggressive,
    envious, severe, not happy, not pleased, not having it, ice cold
  mood surprised: >-
    surprised, shocked, amazed, astonished, startled, stunned, astounded, awed, awestruck, speechless, incredulous, aghast, dumbfounded,
    wide eyed, wide-eyed, eyes wide, open mouthed, open-mouthed, taken aback, in awe, shock, surprise, amazement, disbelief, wonder,
    flabbergasted, mind blown, staggered, gobsmacked, floored, dazzled, spellbound, mesmerised, mesmerized, fascinated, entranced,
    starstruck, thunderstruck, dumbstruck, agog, agape, disbelieving, wondering, reverent, caught off guard, blown away, mouth open,
    mouth agape, jaw dropped, astonishment, awe, realisation, realization, with a start, can't believe it, can't believe his eyes,
    can't believe her eyes, cannot believe it, couldn't believe his eyes, couldn't believe her eyes, could not believe his eyes,
    could not believe her eyes, shook, caught by surprise, lost for words, at a loss
  mood worried: >-
    worried, scared, afraid, frightened, terrified, nervous, anxious, panicked, panicky, frantic, alarmed, horrified, fearful, tense,
    uneasy, stressed, desperate, timid, shaky, jittery, urgent, overwhelmed, petrified, fear, panic, horror, terror, alarm, on edge,
    harried, frazzled, tiny voice, shaky voice, fretful, apprehensive, agitated, rattled, shaken, spooked, freaked out, jumpy, twitchy,
    edgy, skittish, paranoid, distressed, hysteric, trembly, tremulous, squeaky, high pitched, high-pitched, shrill, sweaty,
    stressed out, scared stiff, in a panic, dread, fright, worry, anxiety, desperation, nerves, trying to sound brave,
    trying to stay calm, trying to sound calm, forced smile, fake smile, cornered, trapped, rushed, trying not to panic,
    tries not to panic, too bright, too brightly, too loud, too loudly, internally screaming, losing confidence, less sure,
    less confident, in trouble, wobbly, quivery, quavery
  mood concerned: >-
    concerned, apologetic, sympathetic, careful, cautious, hesitant, uncertain, unsure, tentative, reluctant, troubled, uncomfortable,
    concern, weak, faint, feeble, doubting, unsteady, halting, guarded, delicate, gingerly, tactful, pained, sore, ill, unwell, poorly,
    sickly, woozy, solicitous, pitying, protective, conflicted, unsettled, perturbed, disturbed, bothered, sympathy, pity, caution,
    hesitation, reluctance, pain, agony, lame, not sure, not well, tight smile, thin smile, weak smile, strained smile, fixed smile,
    frozen smile, pained smile
  mood embarrassed: >-
    embarrassed, shy, sheepish, ashamed, guilty, awkward, bashful, flustered, mortified, meek, red faced, red-faced, caught out,
    embarrassment, shame, self conscious, self-conscious, abashed, humiliated, chastened, contrite, shamefaced, busted, red handed,
    red-handed, evasive, shifty, guilt, humbled, tongue tied, tongue-tied, demure, trying to play it cool, playing it cool,
    plays it cool, too casual, too casually, clearly lying, obviously lying, caught in the act, not meeting her eyes,
    not meeting his eyes, avoiding eye contact
  mood thinking: >-
    thinking, thoughtful, puzzled, confused, curious, baffled, bewildered, perplexed, pensive, distracted, intrigued, interested, lost,
    quizzical, lost in thought, deep in thought, confusion, absent, dazed, to himself, to herself, to self, contemplative, reflective,
    philosophical, inquisitive, questioning, mystified, bemused, befuddled, stumped, clueless, oblivious, vague, absorbed, engrossed,
    preoccupied, absent minded, absent-minded, studious, attentive, calculating, thinking aloud, thinking hard, curiosity, thought,
    interest, concentration, bewilderment, to itself, half to himself, half to herself, not following, not understanding,
    not getting it, doesn't get it, doesn't understand, trying to remember, working it out, searching for the word, searching for words
  mood sceptical: >-
    sceptical, skeptical, suspicious, doubtful, dubious, unconvinced, wary, sarcastic, ironic, cynical, suspicion, disapproving,
    pointed, distrustful, mistrustful, leery, critical, judgmental, judgemental, archly, not buying it, not convinced, eyes narrowed,
    narrowed eyes, doubt, sarcasm, disapproval, scepticism, skepticism, dripping with sarcasm, not fooled, not so sure, unswayed
  mood bored: >-
    bored, deadpan, dry, flat, unimpressed, tired, weary, exhausted, sleepy, drowsy, groggy, half asleep, half-asleep, monotone,
    indifferent, blank, unamused, dull, lazy, listless, unmoved, drained, stone faced, stone-faced, straight faced, dismissive,
    without looking up, not looking up, uninterested, expressionless, coldly, dead inside, apathetic, disinterested, detached,
    emotionless, toneless, lifeless, woodenly, mechanical, droll, stony, impassive, jaded, lethargic, sluggish, languid, idle, bleary,
    bleary eyed, bleary-eyed, worn out, burnt out, burned out, fatigued, long suffering, long-suffering, unenthusiastic, half hearted,
    half-hearted, halfhearted, without emotion, without expression, without enthusiasm, without interest, without blinking,
    without turning, without turning around, without turning round, without looking, not even looking up, not looking, not listening,
    no emotion, no expression, straight face, poker face, poker faced, eyes half shut, eyes half closed, half awake, barely awake,
    boredom, exhaustion, without missing a beat, not impressed, not turning around, not turning round, doesn't look up,
    does not look up, not even looking, not bothered, not interested, couldn't care less, zero emotion, zero expression,
    zero enthusiasm, checked out, so done, unblinking, eyes closed, eyes shut, eyes still closed, running on empty, sleep deprived,
    hungover, dead eyed, dead tired, so over it
  mood determined: >-
    determined, firm, stern, resolute, brave, bold, decisive, strict, defiant, focused, commanding, assertive, stubborn, heroic,
    earnest, emphatic, intense, brisk, determination, authoritative, steely, gritty, grim, purposeful, resolved, adamant, insistent,
    forceful, fearless, courageous, valiant, gallant, noble, daring, passionate, fervent, rousing, motivated, fired up, undeterred,
    no nonsense, no-nonsense, bossy, efficient, conviction, resolve, purpose, authority, courage, competitive
  mood disgusted: >-
    disgusted, revolted, appalled, repulsed, queasy, sick, grossed out, disgust, scornful, contemptuous, disdainful, nauseous,
    nauseated, sickened, squeamish, horrid, sniffy, distaste, revulsion, contempt, scorn, disdain
  mood loving: >-
    loving, fond, tender, affectionate, adoring, dreamy, smitten, in love, touched, flirty, romantic, lovestruck, love struck, besotted,
    doting, enamoured, enamored, flirtatious, deeply moved, sentimental, heartfelt, longing, affection, love, adoration, starry eyed,
    starry-eyed, heart eyes, overcome, moved
  mood laughing: >-
    hysterical, in stitches, laughter, trying not to laugh, through laughter, between laughs, between giggles, giggly, in hysterics,
    holding back laughter, holding back a laugh, tries not to laugh, trying not to smile, tries not to smile,
    can't keep a straight face, struggling not to laugh, dying of laughter
  mood asleep: >-
    asleep, fast asleep, sound asleep, unconscious, out cold, has fallen asleep, have fallen asleep, had fallen asleep,
    out like a light, dead to the world
  mood worried, does pant: out of breath, breathless, winded, puffed out, short of breath
  does cross_arms: arms crossed, arms folded, crossed arms, folded arms
  does hands_on_hips: hands on hips, hands on her hips, hands on his hips
  does head_in_hands: head in hands, head in her hands, head in his hands, face in hands
  does raise_eyebrow: eyebrow raised, eyebrows raised, raised eyebrow
  does raise_hand: hand up, hand raised
  does hands_up: hands up, hands raised, arms raised, arms in the air, hands in the air
  does thumbs_up: thumbs up, thumbs-up, thumb up
  does thumbs_down: thumbs down
  does hand_on_heart: hand on heart, hand on chest, hand over heart, hand to heart, hand on her heart, hand on his heart
  does hang_head: head down, head bowed
  does present: jazz hands, ta-da, arms wide, arms outstretched, arms spread, arms spread wide, arms open, arms out, open arms, with a flourish
  does plead: hands clasped, hands together, puppy eyes, puppy dog eyes, hands folded
  does tilt_head: head tilted, head cocked, head on one side
  does think: chin in hand, brow furrowed, hand on chin
  does shake_fist: fists clenched, fist raised
  does whisper: stage whisper, behind his hand, behind her hand
  emote idea: lightbulb moment, light bulb moment, eureka
  look camera, mood sceptical: aside
  look camera: to camera, breaking the fourth wall, direct address
  quickly: >-
    swift, at speed, at top speed, at full speed, in a flash, in a blur, like a shot, at a run, at full tilt, double time, speedy,
    rapid fire, rapid-fire
  slowly, mood thinking: slow, deliberate, in slow motion, word by word
  way left: stage left, screen left, the left, to the left, from the left, from left
  way right: stage right, screen right, the right, to the right, from the right, from right
  way center: centre, center, centre stage, center stage, the centre, the center, the middle, downstage
  way off: >-
    off screen, offscreen, off-screen, off stage, offstage, off-stage, off camera, off-camera, off mic, out of frame, out of shot,
    out of sight, out of view, o s, o c, v o, os, vo, voice over, voiceover, voice-over, from outside, from another room,
    from the other room, from the next room, over the phone, on the phone line, over the intercom, over the radio, unseen,
    into the distance, into the night, into the sunset, on speaker, on speakerphone, over the speaker, over the pa, from offstage,
    from off screen, from upstairs, from downstairs, from inside, from afar, from a distance, filtered, out of the picture,
    into the wings, from view, from sight, the way he came, the way she came, the way they came, far away, far off, faraway, from below,
    through the wall, out of the shot, out of the frame, from behind the camera, behind the camera
  way on: on stage, onstage, into frame, into view, into shot, into sight, on screen
  way around: back and forth, to and fro, in circles, in a circle, up and down, round and round, around in circles, from side to side, side to side
  face: nose to nose, face to face, toe to toe, eye to eye
  look away: back is turned, back turned, back to back, nose in the air
  does fidget: tosses and turns, tossing and turning, tossed and turned, twists and turns, hems and haws
  does pant: >-
    huffs and puffs, huffing and puffing, huffed and puffed, puffing and panting, breathing hard, breathing heavily, hands on knees,
    doubled over, bent double
  way: >-
    open, shut, closed, free, loose, aloft, inaudible, unintelligible, indistinct, simultaneous, overlapping, in chorus, as before,
    same, ad lib, the right way up, upside down, inside out, in two, in half, with all his might, with all her might
  quickly, mood concerned: quick, fast, rapid, hurried, hasty, in a hurry, in a rush, at lightning speed
  quickly, mood angry: furiously, violently
  way, mood smug: smoothly, neatly, expertly, effortlessly, elegantly, gracefully, deftly
  way, mood pleased: gently, lightly
  way, mood neutral: evenly, steadily, crisply
  does sneeze: achoo, atishoo, atchoo
  look: eye contact
  wait: in silence
  way sneak: on tiptoe, on tiptoes, stealthily, furtively, sneakily, on tippy toes
  does shiver: chattering teeth, teeth chattering
near_manners:
  mood neutral: >-
    hushed, under his breath, under her breath, under breath, sotto, sotto voce, robotic, posh, mouth full, whispery, breathy,
    low voice, normal voice, deep voice, nasal, tinny, distorted, echoing, automated, rehearsed, with his mouth full,
    with her mouth full, through a mouthful, in a whisper, private, confidential, discreet, barely audible, barely a whisper,
    almost inaudible, mouthful, in character, mock serious
  mood determined: booming, thundering, full volume, all caps, announcer voice, melodramatic, operatic, exaggerated
  mood bored: muffled, hoarse, croaky, raspy, gravelly, husky, slurred, congested, stuffy, stuffed up, rusty, creaky
  mood concerned: >-
    hungry, thirsty, dizzy, in pain, strained, stuck, starving, famished, parched, injured, aching, wheezy, frail, soaked, drenched,
    soaking wet, dripping wet, muddy, dishevelled, disheveled, bedraggled
  does shiver: cold, freezing, frozen, chilly, shivery
  does wipe_brow: overheated, sweltering
  way, mood determined: >-
    loud, louder, dramatic, theatrical, over the music, over the din, over the racket, over the crowd, over the noise
  way, mood neutral: quiet, soft, low, silent, clear

# What is asked of the film rather than of an actor.
cues:
  shot close: >-
    close up, closeup, close on, close shot, tight on, zoom in, zooms in, zooming in, zoom on, zooms on, zoom to, slow zoom,
    crash zoom, push in, pushes in, punch in, ecu, cu, reaction shot, camera zooms, moves in on, zoom, tight shot, closer on,
    extreme close, big close, insert, insert shot, detail shot, macro shot, push on, pushes on, dolly in, dollies in, track in,
    tracks in, move in on, camera moves in, camera closes in, camera pushes, camera creeps, snap zoom, zoom into, zooms into,
    zoom onto, camera lingers, camera holds, stay on, spotlight on, camera focuses
  shot medium: >-
    medium shot, mid shot, medium on, angle on, focus on, back on, pan to, pans to, pan over, pans over, camera follows, camera finds,
    camera turns, tracking shot, over the shoulder, open on, opens on, reverse on, reverse angle, new angle, another angle, camera on,
    camera cuts, camera swings, whip pan, camera tracks, camera reveals, medium close, mcu, ots, we follow, back to someone,
    hold on someone
  shot two: two shot
  shot wide: >-
    wide shot, wide on, wide, long shot, full shot, establishing shot, wide angle, zoom out, zooms out, zooming out, pull back,
    pulls back, pull out, pulls out, camera pulls away, back to scene, aerial shot, group shot, cut to wide, cut wide, go wide, wider,
    wider shot, widen, widens, widen to, pan out, pans out, pull away, pull wide, dolly out, dolly back, track back, zoom back,
    zooms back, camera backs, crane up, master shot, establishing, reveal shot, ws, camera widens
  fade out: >-
    fade out, fades out, fade to black, fades to black, cut to black, cuts to black, blackout, black out, curtain, curtain falls,
    curtains close, curtain closes, lights down, lights fade, lights go down, lights dim, iris out, screen goes black, goes black, fade,
    act drop, curtain down, curtain drops, curtain comes down, curtains, curtains fall, lights fade out, go to black, to black,
    black screen, smash to black, dip to black, slow fade, picture fades, scene fades, screen fades, screen goes dark
  fade in: >-
    fade in, fades in, fade up, fade from black, lights up, lights come up, lights go up, curtain rises, curtain up, curtain opens,
    curtains open, iris in, curtain goes up, curtains part, lights rise
  transition cut: cut to, cuts to, cut back to, smash cut, jump cut, match cut, hard cut, cut
  transition fade: dissolve to, dissolve, fade to, crossfade, cross fade
  transition wipe: wipe to, wipe
  wait 0.7: >-
    beat, short pause, brief pause, slight pause, small pause, half beat, tiny pause, quick pause, little pause, hesitation, beat later
  wait 1.2: >-
    pause, silence, a moment, moment passes, quiet, stillness, hush, nothing happens, nothing, no answer, no response, no reply,
    no reaction, nobody moves, no one moves, nobody speaks, no one speaks, nobody answers, no one answers, wait, hold, dead air,
    nobody says anything, no one says anything, still nothing, silence falls, goes quiet, falls silent, goes silent, all is quiet,
    all is still, moment of silence, seconds pass, a lull, thinking time, time to answer, not a sound, not a word, not a peep
  wait 2: >-
    long pause, long silence, long beat, awkward silence, awkward pause, dead silence, stunned silence, dramatic pause, time passes,
    long moment, uncomfortable silence, uncomfortable pause, pregnant pause, tense silence, total silence, longer pause, longer silence,
    awkward moment, two beats, three beats, several beats
  weather rain: >-
    rain begins, rain starts, rain falls, rain pours, starts to rain, begins to rain, starts raining, began to rain, started to rain,
    is raining, it rains, it's raining, starts to drizzle, begins to drizzle, starts to pour, begins to pour, began to pour,
    starts pouring, rain comes, rain came, rain fell, rain began, raindrops fall, drops of rain, rain pours down, heavens open,
    storm breaks, storm rolls in, starts drizzling, it is pouring, downpour, it rained, heavy rain, pouring rain, light rain, drizzle,
    drops begin, drops start, drops fall, rain continues, rain, storm, thunderstorm
  weather snow: >-
    snow begins, snow starts, snow falls, starts to snow, begins to snow, starts snowing, began to snow, is snowing, it snows,
    it's snowing, snow fell, snow began, snow drifts, snowflakes fall, snowflakes drift, it snowed, snowflakes begin, snowfall, snow
  weather clear: >-
    rain stops, rain stopped, snow stops, sun comes out, sun came out, sky clears, clouds part, clouds clear, storm passes,
    storm passed, rain clears, rain eases, stops raining, stopped raining, sun breaks through, sun peeks out, sun shines
  time night: >-
    night falls, night fell, darkness falls, moon rises, stars come out, night came, night comes, stars appear, stars twinkle,
    moon comes out, moon comes up, moon rose, sky darkens, gets dark, grows dark, grew dark, turns to night, stars came out, night,
    nightfall, midnight, nighttime, night time
  time dusk: >-
    sun sets, sun set, sun goes down, sun went down, evening falls, sun is setting, sun sinks, sun dips, dusk falls, evening comes,
    evening came, sun begins to set, sun starts to set, dusk, sunset, twilight
  time day: >-
    sun rises, sun rose, sun comes up, dawn breaks, morning comes, morning came, sunlight floods, sunlight streams, sunlight pours,
    sunlight fills, day breaks, turns to day, sun came up, morning light, dawn comes, daylight comes, morning arrives, dawn, sunrise,
    daybreak
  lights off: >-
    lights out, lights go out, lights go off, lights off, light goes out, light goes off, lights went out, lights cut out, lights die,
    lights fail, lights turn off, lights switch off, lights snap off, lights click off, power goes out, power goes off, power cuts out,
    power cut, power fails, goes dark, went dark, plunged into darkness, plunges into darkness, darkness, pitch black, pitch dark,
    lamp goes out, lamp clicks off, light switches off, light turns off, light clicks off, light flicks off, light snaps off,
    lamp switches off, lamp turns off
  lights on: >-
    lights on, lights come on, lights come back, lights go on, light comes on, lights came on, lights came back, lights back on,
    lights turn on, lights switch on, lights snap on, lights flick on, lights flicker on, lights flicker back, lights click on,
    lights return, power comes back, power returns, lamp comes on, light switches on, light turns on, light clicks on, light flicks on,
    light snaps on, light goes on, lamp clicks on, lamp switches on, lamp turns on, lights blaze
  sound fanfare: flourish, sennet, tucket
  weather rain, sound rain: rain drums, rain patters, rain hammers, rain lashes, rain beats
  sound applause: crowd goes wild, crowd erupts, standing ovation, crowd roars
near_cues:
  shot wide: >-
    camera pans, camera tilts, camera moves, camera sweeps, camera rises, pan up, pan down, pan left, pan right, pan across, tilt up,
    tilt down, overhead shot, split screen, bird's eye, drone shot, high angle, low angle, pov shot, camera circles, camera spins,
    camera
  shot close, wait 1: freeze frame
  fade out: >-
    fade to white, fades to white, white out, finis, credits roll, roll credits, end credits, end of scene, end scene, end of act,
    end of play, fin
  transition fade: flashback, flash to, flash back
  fade out, fade in: >-
    later, next day, next morning, that night, that evening, time skip, time jump, hours later, minutes later, days later, weeks later,
    years later, time lapse, timelapse
  lights off, lights on: lights flicker, light flickers, lights flash, lights blink
  sound thunder: lightning, lightning flashes, lightning strikes, flash of lightning
  sound rumble: screen shakes, camera shakes, ground shakes, room shakes, ground trembles, earth shakes, screen shake, camera shake
  sound drum_roll: alarum, alarums
  transition cut: intercut with, intercut
  wait 2: tableau
  shot medium: shot, product shot, pack shot, hero shot, beauty shot
