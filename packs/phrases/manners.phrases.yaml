# How something is said or done. An adverb finds its adjective, so "sadly" needs no entry.
manners:
  mood neutral: neutral, calm, serious, normal, matter of fact, matter-of-fact, casual, even, steady, formal, professional, composed, patient, level, solemn, grave, businesslike, awake
  mood happy: happy, glad, excited, cheerful, cheery, delighted, joyful, bright, thrilled, eager, enthusiastic, upbeat, chirpy, merry, gleeful, ecstatic, overjoyed, elated, playful, jolly, bubbly, perky, energetic, triumphant, joy, delight, glee, excitement, all smiles, over the moon, hyped, sunny
  mood pleased: pleased, relieved, warm, kind, gentle, friendly, polite, content, satisfied, grateful, thankful, hopeful, encouraging, reassuring, impressed, amused, sweet, helpful, sincere, soothing, relaxed, relief, approving, modest, serene, peaceful, innocent, breezy
  mood smug: smug, proud, confident, cocky, grand, superior, boastful, sly, mischievous, cheeky, teasing, knowing, haughty, pompous, cunning, wicked, evil, sinister, arrogant, mocking, wry, pride, conspiratorial, crafty, suave, regal
  mood sad: sad, unhappy, upset, sorry, gloomy, disappointed, lonely, hurt, glum, miserable, dejected, defeated, crushed, heartbroken, mournful, wistful, downcast, crestfallen, deflated, forlorn, sorrowful, resigned, despondent, close to tears, near tears, on the verge of tears, holding back tears, sadness, despair, small voice, devastated, homesick
  mood crying: tearful, in tears, through tears, teary, weepy, distraught
  mood angry: angry, cross, mad, furious, annoyed, irritated, grumpy, frustrated, offended, outraged, indignant, exasperated, impatient, livid, irate, sharp, harsh, bitter, gruff, curt, snappy, huffy, defensive, jealous, fierce, menacing, accusing, enraged, fury, anger, rage, frustration, through gritted teeth, through clenched teeth, fed up, in a huff, rude, icy, sulky
  mood surprised: surprised, shocked, amazed, astonished, startled, stunned, astounded, awed, awestruck, speechless, incredulous, aghast, dumbfounded, wide eyed, wide-eyed, eyes wide, open mouthed, open-mouthed, taken aback, in awe, shock, surprise, amazement, disbelief, wonder, flabbergasted, mind blown
  mood worried: worried, scared, afraid, frightened, terrified, nervous, anxious, panicked, panicky, frantic, alarmed, horrified, fearful, tense, uneasy, stressed, desperate, timid, shaky, jittery, urgent, overwhelmed, petrified, fear, panic, horror, terror, alarm, on edge, harried, frazzled, tiny voice, shaky voice
  mood concerned: concerned, apologetic, sympathetic, careful, cautious, hesitant, uncertain, unsure, tentative, reluctant, troubled, uncomfortable, concern, weak, faint, feeble
  mood embarrassed: embarrassed, shy, sheepish, ashamed, guilty, awkward, bashful, flustered, mortified, meek, red faced, red-faced, caught out, embarrassment, shame
  mood thinking: thinking, thoughtful, puzzled, confused, curious, baffled, bewildered, perplexed, pensive, distracted, intrigued, interested, lost, quizzical, lost in thought, deep in thought, confusion, absent, dazed, to himself, to herself, to self
  mood sceptical: sceptical, skeptical, suspicious, doubtful, dubious, unconvinced, wary, sarcastic, ironic, cynical, suspicion, disapproving, pointed
  mood bored: bored, deadpan, dry, flat, unimpressed, tired, weary, exhausted, sleepy, drowsy, groggy, half asleep, half-asleep, monotone, indifferent, blank, unamused, dull, lazy, listless, unmoved, drained, stone faced, stone-faced, straight faced, dismissive, without looking up, not looking up, uninterested, expressionless, coldly, dead inside
  mood determined: determined, firm, stern, resolute, brave, bold, decisive, strict, defiant, focused, commanding, assertive, stubborn, heroic, earnest, emphatic, intense, brisk, determination, authoritative
  mood disgusted: disgusted, revolted, appalled, repulsed, queasy, sick, grossed out, disgust, scornful, contemptuous, disdainful
  mood loving: loving, fond, tender, affectionate, adoring, dreamy, smitten, in love, touched, flirty, romantic
  mood laughing: hysterical, in stitches, laughter
  mood asleep: asleep, fast asleep, sound asleep, unconscious, out cold
  mood worried, does pant: out of breath, breathless, winded
  does cross_arms: arms crossed, arms folded, crossed arms, folded arms
  does hands_on_hips: hands on hips, hands on her hips, hands on his hips
  does head_in_hands: head in hands, head in her hands, head in his hands, face in hands
  does raise_eyebrow: eyebrow raised, eyebrows raised, raised eyebrow
  does raise_hand: hand up, hand raised
  does hands_up: hands up
  does thumbs_up: thumbs up, thumbs-up, thumb up
  does thumbs_down: thumbs down
  does hand_on_heart: hand on heart
  does hang_head: head down, head bowed
  does present: jazz hands, ta-da, arms wide
  does hop: up and down
  emote idea: lightbulb moment, light bulb moment, eureka
  look camera, mood sceptical: aside
  look camera: to camera, breaking the fourth wall, direct address
  quickly: quick, fast, rapid, hurried, hasty, swift, at speed, at top speed, at full speed, in a hurry, in a rush
  slowly, mood thinking: slow, deliberate
  way left: stage left, screen left, the left, to the left, from the left, from left
  way right: stage right, screen right, the right, to the right, from the right, from right
  way center: centre, center, centre stage, center stage, the centre, the center, the middle, downstage
  way off: off screen, offscreen, off-screen, off stage, offstage, off-stage, off camera, off-camera, off mic, out of frame, out of shot, out of sight, out of view, o s, o c, v o, os, vo, voice over, voiceover, voice-over, from outside, from another room, from the other room, from the next room, over the phone, on the phone line, over the intercom, over the radio, unseen, into the distance, into the night, into the sunset
  way on: on stage, onstage, into frame, into view, into shot, into sight, on screen
  way around: back and forth, to and fro, in circles, in a circle
near_manners:
  mood neutral: quiet, soft, low, hushed, under his breath, under her breath, under breath, sotto, sotto voce, robotic, posh, clear, mouth full
  mood determined: loud, booming, dramatic, theatrical
  mood bored: muffled, hoarse, croaky, raspy
  mood concerned: hungry, thirsty, dizzy, in pain, strained, stuck
  does shiver: cold, freezing

# What is asked of the film rather than of an actor.
cues:
  shot close: close up, closeup, close on, close shot, tight on, zoom in, zooms in, zooming in, zoom on, zooms on, zoom to, slow zoom, crash zoom, push in, pushes in, punch in, ecu, cu, reaction shot, camera zooms, moves in on, zoom
  shot medium: medium shot, mid shot, medium on, angle on, focus on, back on, pan to, pans to, pan over, pans over, camera follows, camera finds, camera turns, tracking shot, over the shoulder
  shot two: two shot
  shot wide: wide shot, wide on, wide, long shot, full shot, establishing shot, wide angle, zoom out, zooms out, zooming out, pull back, pulls back, pull out, pulls out, camera pulls away, back to scene, aerial shot, group shot
  fade out: fade out, fades out, fade to black, fades to black, cut to black, cuts to black, blackout, black out, curtain, curtain falls, curtains close, curtain closes, lights down, lights out, lights go out, lights go off, lights fade, lights go down, lights dim, iris out, screen goes black, goes dark, goes black, fade, act drop
  fade in: fade in, fades in, fade up, fade from black, lights up, lights on, lights come on, lights come up, lights come back, lights go on, lights go up, curtain rises, curtain up, curtain opens, curtains open, iris in
  transition cut: cut to, cuts to, cut back to, smash cut, jump cut, match cut, hard cut
  transition fade: dissolve to, dissolve, fade to, crossfade, cross fade
  transition wipe: wipe to, wipe
  wait 0.7: beat, short pause, brief pause, slight pause, small pause
  wait 1.2: pause, silence, a moment, moment passes, quiet, stillness, hush, nothing happens, nothing, no answer, no response, no reply, no reaction, nobody moves, no one moves, nobody speaks, no one speaks, nobody answers, no one answers, wait, hold
  wait 2: long pause, long silence, long beat, awkward silence, awkward pause, dead silence, stunned silence, dramatic pause, time passes
  weather rain: rain begins, rain starts, rain falls, rain pours, starts to rain, begins to rain, starts raining, began to rain, started to rain, is raining, it rains, it's raining
  weather snow: snow begins, snow starts, snow falls, starts to snow, begins to snow, starts snowing, began to snow, is snowing, it snows, it's snowing
  weather clear: rain stops, rain stopped, snow stops, sun comes out, sun came out, sky clears
  time night: night falls, night fell, darkness falls, moon rises, stars come out, night came
  time dusk: sun sets, sun set, sun goes down, sun went down, evening falls
  time day: sun rises, sun rose, sun comes up, dawn breaks, morning comes, morning came
near_cues:
  shot wide: camera pans, camera tilts, camera moves, camera sweeps, camera rises, pan up, pan down, pan left, pan right, pan across, tilt up, tilt down, overhead shot, split screen
  shot close, wait 1: freeze frame
  fade out: fade to white, fades to white, white out
  transition fade: flashback, flash to, flash back
  fade out, fade in: later, next day, next morning, that night, that evening, time skip, time jump
