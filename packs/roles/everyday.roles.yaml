# What each role wears. A description asks for one by its id or any of its words.
barista:
  words: [coffee shop worker, cafe owner, coffee shop owner]
  wears: [apron, t_shirt]
  colors: {shirt: "#f7f2ea"}
waiter:
  words: [waitress, server, bartender, barman, sommelier, camarero, camarera, serveur, serveuse, kellner, kellnerin, mesero, mesera, garçom, garçonete, empregado de mesa, maitre d, barkeep]
  wears: [shirt, waistcoat, bow_tie, trousers]
  colors: {shirt: "#f7f2ea", coat: "#4a4458", trousers: "#4a4458"}
chef:
  words: [cook, head chef, sous chef, cocinero, cocinera, cuisinier, cuisinière, koch, köchin, cozinheiro, cozinheira]
  wears: [chef_whites, chef_hat]
baker:
  words: [pastry chef, butcher, boulanger, boulangère, panadero, panadera, bäcker, bäckerin, padeiro, padeira]
  wears: [chef_hat, apron, t_shirt]
  colors: {coat: "#fbf7ef"}
shopkeeper:
  words: [grocer, greengrocer, vendor, stallholder, market trader, shop owner, store owner, merchant, innkeeper, vendedor, vendedora, vendeur, vendeuse, verkäufer, verkäuferin, tendero, tendera, frutero, frutera, marchand, marchande, épicier, händler, händlerin, feirante, comerciante, pedlar, peddler]
  wears: [apron, shirt]
  colors: {coat: "#b9584a"}
cashier:
  words: [shop assistant, sales assistant, store clerk, clerk, retail worker, attendant, cajero, cajera, dependiente, dependienta, caissier, caissière, kassierer, kassiererin, atendente, balconista, store associate, sales associate]
  wears: [polo, lanyard, cap]
  colors: {shirt: "#e8564d"}
florist:
  wears: [apron, blouse, hair_bow]
  colors: {coat: "#7fb069"}
doctor:
  words: [dr, doc, physician, gp, paediatrician, pediatrician, optometrist, optician, dermatologist, cardiologist, radiologist, dietitian, nutritionist, vet, veterinarian, doctora, médico, médica, arzt, ärztin, médecin, docteur, doktor, doutor, doutora, dra, veterinario, veterinaria, vétérinaire, tierarzt, tierärztin]
  wears: [lab_coat, stethoscope, shirt, trousers]
  colors: {shirt: "#cfe6f2"}
nurse:
  words: [midwife, carer, caregiver, orderly, enfermera, enfermero, infirmier, infirmière, krankenschwester, krankenpfleger, enfermeiro, enfermeira]
  wears: [scrubs, stethoscope]
surgeon:
  words: [dentist, orthodontist, hygienist, dentista, dentiste, zahnarzt, zahnärztin]
  wears: [scrubs, scrub_cap]
  colors: {shirt: "#6fb98f", hat: "#6fb98f"}
paramedic:
  words: [emt, medic, first aider]
  wears: [boiler_suit, stethoscope]
  colors: {shirt: "#3f8f6b"}
pharmacist:
  words: [farmacéutico, farmacéutica, pharmacien, pharmacienne, apotheker, apothekerin, farmacêutico, farmacêutica]
  wears: [lab_coat, lanyard]
patient:
  words: [paciente, patiente, patientin]
  wears: [hospital_gown]
scientist:
  words: [researcher, chemist, physicist, biologist, lab technician, lab assistant, científico, científica, scientifique, wissenschaftler, wissenschaftlerin, cientista]
  wears: [lab_coat, goggles]
inventor:
  words: [tinkerer, maker]
  wears: [apron, goggles]
  colors: {coat: "#8a5636"}
teacher:
  words: [tutor, instructor, lecturer, educator, schoolteacher, profesor, profesora, maestra, maestro, lehrer, lehrerin, professeur, professora, maîtresse, instituteur, institutrice, profe]
  wears: [cardigan, glasses, lanyard]
professor:
  words: [prof, historian, scholar, academic, philosopher]
  wears: [blazer, bow_tie, round_glasses, shirt]
  colors: {coat: "#8a6a4a"}
librarian:
  words: [archivist, bibliotecario, bibliotecaria, bibliothécaire, bibliothekar, bibliothekarin, bibliotecário, bibliotecária]
  wears: [cardigan, round_glasses]
student:
  words: [pupil, schoolchild, schoolboy, schoolgirl, undergraduate, freshman, estudiante, alumno, alumna, étudiant, étudiante, élève, schüler, schülerin, studentin, estudante, aluno, aluna]
  wears: [hoodie, backpack]
graduate:
  wears: [robe, graduation_cap]
  colors: {shirt: "#45404f"}
manager:
  words: [boss, director, principal, head teacher, headmaster, headmistress, interviewer, jefe, jefa, gerente, directora, directeur, directrice, chefin, chefe, diretor, diretora]
  wears: [blazer, shirt, trousers]
team_lead:
  words: [team leader, supervisor, project manager, product manager, product owner, scrum master]
  wears: [jacket, polo, lanyard]
recruiter:
  words: [hr, human resources, hr manager, facilitator]
  wears: [cardigan, turtleneck, lanyard]
consultant:
  words: [analyst]
  wears: [waistcoat, turtleneck, glasses, trousers]
salesperson:
  words: [salesman, saleswoman, estate agent, realtor]
  wears: [shirt, tie, trousers]
designer:
  wears: [striped_top, round_glasses, scarf]
intern:
  words: [new hire, trainee, new starter]
  wears: [jumper, lanyard]
executive:
  words: [ceo, cfo, cto, businessman, businesswoman, banker, lawyer, attorney, solicitor, politician, president, investor, chairman, chairwoman]
  wears: [suit]
office_worker:
  words: [employee, coworker, co-worker, colleague, assistant, secretary, administrator, staffer, empleado, empleada, employé, employée, mitarbeiter, mitarbeiterin, beamter, beamtin, funcionario, funcionaria, funcionário, funcionária, compliance officer, loan officer, hr officer, finance officer, admissions officer, data protection officer, press officer, guichetier, guichetière]
  wears: [shirt, lanyard, trousers]
accountant:
  words: [bookkeeper, auditor, bank teller]
  wears: [shirt, tie, glasses, waistcoat]
receptionist:
  words: [concierge, hotel clerk, front desk clerk, recepcionista, réceptionniste, rezeptionist, rezeptionistin]
  wears: [blazer, shirt, trousers, lanyard]
programmer:
  words: [developer, coder, software engineer, data scientist, gamer]
  wears: [hoodie, headphones, jeans]
it_support:
  words: [tech support, help desk, helpdesk, it technician, sysadmin, support agent, customer support, call centre agent, call center agent, customer service agent, phone operator, telephone operator, telemarketer, customer service rep, call centre worker, dispatcher]
  wears: [polo, headset]
presenter:
  words: [host, hostess, anchor, newsreader, news anchor, moderator, weather forecaster]
  wears: [blazer, turtleneck]
reporter:
  words: [journalist, correspondent]
  wears: [coat, lanyard]
podcaster:
  words: [dj, streamer, youtuber, radio host]
  wears: [headphones, t_shirt]
builder:
  words: [construction worker, labourer, laborer, foreman, site manager, roofer, bricklayer, forewoman, scaffolder, albañil, bauarbeiter, pedreiro]
  wears: [hard_hat, hi_vis, plaid_shirt, work_trousers]
engineer:
  words: [architect, surveyor, safety officer, safety inspector, safety manager, fire warden, safety warden, safety rep]
  wears: [hard_hat, hi_vis, shirt]
  colors: {hat: "#f7f2ea", coat: "#d9e84a"}
warehouse_worker:
  words: [forklift driver, forklift operator, machine operator, crane operator, operator, factory worker, worker, crossing guard, lollipop lady, garbage collector, binman, mover, dock worker, traffic warden]
  wears: [hi_vis, t_shirt, work_trousers]
mechanic:
  words: [technician, repairman, mecánico, mécanicien, mechaniker, mecânico]
  wears: [boiler_suit, cap]
  colors: {hat: "#35497c"}
plumber:
  words: [electrician, handyman]
  wears: [overalls, t_shirt, cap, tool_belt]
carpenter:
  words: [woodworker, joiner, lumberjack]
  wears: [plaid_shirt, tool_belt, work_trousers]
cleaner:
  words: [janitor, caretaker, custodian, housekeeper, maid, cleaning lady]
  wears: [apron, polo, headband]
  colors: {coat: "#7fc4d8"}
farmer:
  words: [farmhand, rancher, granjero, granjera, campesino, fermier, fermière, bäuerin, landwirt, fazendeiro]
  wears: [overalls, plaid_shirt, sun_hat]
gardener:
  words: [groundskeeper]
  wears: [sun_hat, apron, work_trousers]
  colors: {coat: "#7f9a55"}
fisher:
  words: [fisherman, angler, pescador, pêcheur, fischer]
  wears: [raincoat, beanie, work_trousers]
  colors: {hat: "#35497c"}
courier:
  words: [delivery driver, delivery person, postman, postwoman, mailman, mail carrier, postal worker, delivery guy, delivery man, delivery woman, pizza guy, cartero, repartidor, facteur, livreur, briefträger, postbote, carteiro, entregador]
  wears: [polo, cap, backpack, shorts]
  colors: {shirt: "#f2b63c", hat: "#b9584a"}
driver:
  words: [bus driver, cab driver, cabbie, taxi driver, chauffeur, conductor, train driver, ticket inspector, taxista, conductora, revisor, contrôleur, contrôleuse, schaffner, schaffnerin, busfahrer, taxifahrer, motorista]
  wears: [shirt, tie, peaked_cap, trousers]
  colors: {hat: "#4a4458"}
police_officer:
  words: [police, policeman, policewoman, cop, officer, constable, sergeant, policía, policia, policier, policière, gendarme, polizist, polizistin, policial]
  wears: [uniform, peaked_cap]
security_guard:
  words: [security officer, bouncer, bodyguard, doorman, guardia, vigilante, gardien, wachmann, segurança]
  wears: [uniform, cap]
  colors: {shirt: "#4a4458", hat: "#4a4458"}
firefighter:
  words: [fireman, fire fighter, fire marshal]
  wears: [fire_suit, fire_helmet]
soldier:
  words: [general, colonel, private, corporal, drill sergeant, army officer]
  wears: [uniform, beret]
  colors: {shirt: "#6f7d4f", hat: "#55603f"}
pilot:
  words: [airline pilot, co-pilot, copilot, piloto, pilote, aviator, amelia earhart]
  wears: [suit, peaked_cap]
  colors: {shirt: "#2f3a5f"}
captain:
  words: [sea captain, ship's captain, skipper, admiral, lighthouse keeper, capitán, capitaine, kapitän, capitão]
  wears: [blazer, turtleneck, trousers, peaked_cap]
  colors: {coat: "#2f3a5f", shirt: "#f7f2ea", hat: "#f7f2ea", trousers: "#2f3a5f"}
starship_officer:
  words: [starship captain, space captain, commander, ensign]
  wears: [turtleneck, trousers, medal]
  colors: {trousers: "#3f3a48"}
flight_attendant:
  words: [steward, stewardess, cabin crew, azafata, azafato, flugbegleiter, flugbegleiterin, aeromoça, comissária]
  wears: [blazer, neckerchief, shirt, trousers, pillbox]
  colors: {coat: "#35497c", hat: "#35497c"}
sailor:
  words: [deckhand, first mate]
  wears: [striped_top, neckerchief, peaked_cap]
  colors: {hat: "#f7f2ea", shirt: "#35497c"}
astronaut:
  words: [cosmonaut, spaceman, astronauta, astronaute, neil armstrong, buzz aldrin, yuri gagarin]
  wears: [space_suit, space_helmet]
bellhop:
  words: [bellboy, porter, usher]
  wears: [livery, pillbox]
butler:
  words: [valet, footman]
  wears: [suit, bow_tie]
  colors: {shirt: "#3f3a48"}
judge:
  words: [magistrate]
  wears: [robe, round_glasses, wig]
  colors: {shirt: "#3f3a48"}
mayor:
  words: [governor, ambassador]
  wears: [suit, sash]
detective:
  words: [inspector, sleuth, private eye, investigator]
  wears: [coat, fedora, trousers]
spy:
  words: [secret agent]
  wears: [suit, sunglasses]
  colors: {shirt: "#3f3a48"}
thief:
  words: [burglar, robber, bandit, crook, scammer]
  wears: [striped_top, mask, beanie]
  colors: {shirt: "#4a4458", hat: "#4a4458"}
coach:
  words: [trainer, personal trainer, pe teacher, gym teacher]
  wears: [tracksuit, whistle, cap]
athlete:
  words: [runner, jogger, sprinter, gymnast]
  wears: [tank_top, shorts, headband]
footballer:
  words: [soccer player, football player, goalkeeper, team captain]
  wears: [sports_shirt, shorts]
referee:
  words: [umpire]
  wears: [striped_top, whistle, shorts]
  colors: {shirt: "#4a4458"}
lifeguard:
  wears: [tank_top, shorts, whistle, sunglasses]
  colors: {shirt: "#ffd14f", trousers: "#e8564d"}
artist:
  words: [painter, sculptor, illustrator]
  wears: [beret, striped_top, apron]
  colors: {coat: "#d9b98a", shirt: "#3f6fb0"}
musician:
  words: [rock star, guitarist, singer, drummer, pop star]
  wears: [jacket, sunglasses, t_shirt, jeans]
  colors: {coat: "#4a4458"}
ballerina:
  words: [ballet dancer]
  wears: [dress, tiara]
  colors: {shirt: "#f7bfd2"}
magician:
  words: [ringmaster]
  wears: [top_hat, cape, suit]
  colors: {shirt: "#3f3a48"}
clown:
  wears: [party_hat, clown_nose, striped_top, bow_tie, overalls]
  colors: {coat: "#f2b63c", shirt: "#e8564d"}
tourist:
  words: [holidaymaker, turista, touriste, touristin]
  wears: [sun_hat, neck_camera, shorts, hawaiian_shirt]
traveller:
  words: [traveler, backpacker, hiker, camper]
  wears: [backpack, jacket]
explorer:
  words: [adventurer, archaeologist, ranger, park ranger, zookeeper, scout, tour guide, guía, guia turístico, reiseleiter, reiseleiterin]
  wears: [shirt, fedora, neckerchief, work_trousers]
  colors: {shirt: "#d9c39a"}
cowboy:
  words: [cowgirl, sheriff]
  wears: [cowboy_hat, waistcoat, neckerchief, plaid_shirt, jeans]
  colors: {coat: "#8a5636"}
pirate:
  words: [buccaneer, pirate captain, pirata, pirat, blackbeard, captain blackbeard, captain hook, long john silver]
  wears: [pirate_hat, eye_patch, striped_top, waistcoat, work_trousers]
  colors: {shirt: "#d9434b", coat: "#4a4458"}
king:
  words: [emperor, monarch, sultan, tsar, rey, roi, könig, rei, henry viii]
  wears: [crown, cloak, robe]
  colors: {shirt: "#7d5a96"}
queen:
  words: [empress, reina, reine, königin, rainha]
  wears: [crown, gown, necklace]
prince:
  words: [duke, lord, baron, príncipe, prinz]
  wears: [livery, cape, tiara]
  colors: {shirt: "#4f7fd0"}
princess:
  words: [duchess, countess, princesa, princesse, prinzessin, cinderella, rapunzel, snow white, sleeping beauty]
  wears: [tiara, gown]
  colors: {shirt: "#f291b4"}
knight:
  words: [paladin, warrior, caballero andante, chevalier, ritter, cavaleiro, joan of arc, lancelot]
  wears: [armour, knight_helmet]
guard:
  words: [sentry, castle guard, palace guard, royal guard]
  wears: [armour, knight_helmet]
  colors: {shirt: "#4f7fd0", hat: "#4f7fd0"}
courtier:
  words: [chamberlain, lord chamberlain, chancellor, vizier, royal adviser, royal advisor]
  wears: [robe, beret, medal]
  colors: {shirt: "#3f6f6b", hat: "#4a4458"}
servant:
  words: [peasant, villager, squire, messenger, herald, taster, food taster, miller, cobbler, shoemaker, tailor, seamstress, weaver, egyptian worker, pyramid builder, serf, page boy]
  wears: [tunic]
viking:
  words: [thor, odin]
  wears: [viking_helmet, tunic, cloak]
  colors: {coat: "#7a5644"}
cave_dweller:
  words: [caveman, cavewoman, neanderthal, cave man, cave woman, cave person, cave kid, cavegirl, caveboy]
  wears: [furs]
wizard:
  words: [sorcerer, mage, warlock, mago, magicien, zauberer, merlin]
  wears: [wizard_hat, robe, long_beard]
  colors: {hair: "#eeeae4"}
witch:
  words: [sorceress, bruja, sorcière, hexe, bruxa]
  wears: [wizard_hat, gown]
  colors: {hat: "#3f3a48", shirt: "#54466f"}
fairy:
  words: [sprite, tooth fairy, fairy godmother, pixie, nymph, hada, fée, fada, mother nature]
  wears: [wings, dress, tiara]
  colors: {shirt: "#8fdcc2"}
elf:
  wears: [tunic, elf_hat]
  colors: {shirt: "#4fa85f", hat: "#4fa85f"}
superhero:
  words: [hero, heroine, superheroine]
  wears: [hero_suit, cape, mask]
villain:
  words: [supervillain, evil genius, count]
  wears: [suit, cloak]
  colors: {shirt: "#3f3a48", coat: "#54304f"}
ninja:
  wears: [boiler_suit, mask, headband]
  colors: {shirt: "#3f3a48", hat: "#d9434b"}
monk:
  words: [friar, hermit]
  wears: [robe]
  colors: {shirt: "#7a5644"}
santa:
  words: [santa claus, father christmas]
  wears: [santa_hat, long_beard, coat, work_trousers]
  colors: {coat: "#d9434b", trousers: "#d9434b", hair: "#eeeae4"}
red_riding_hood:
  words: [caperucita, caperucita roja, chaperon rouge, rotkäppchen, chapeuzinho, chapeuzinho vermelho]
  wears: [hood, cape, dress]
  colors: {shirt: "#f7f2ea", hat: "#d9434a"}
bride:
  wears: [gown, veil]
  colors: {shirt: "#fbf7ef"}
hacker:
  words: [cybercriminal, cyber criminal]
  wears: [hood, hoodie, jeans]
  colors: {hat: "#4a4458", shirt: "#4a4458"}
hairdresser:
  words: [barber, stylist, hair stylist, beautician, peluquero, peluquera, coiffeur, coiffeuse, friseur, friseurin, cabeleireiro, cabeleireira]
  wears: [apron, t_shirt]
  colors: {coat: "#4a4458"}
photographer:
  words: [paparazzo, cameraman]
  wears: [neck_camera, waistcoat, t_shirt]
  colors: {coat: "#8f8560"}
trucker:
  words: [truck driver, lorry driver]
  wears: [cap, plaid_shirt, jeans]
miner:
  wears: [hard_hat, boiler_suit]
  colors: {shirt: "#e0883c"}
lunch_lady:
  words: [dinner lady, food handler, line cook]
  wears: [scrub_cap, apron, polo]
  colors: {hat: "#f7f2ea", coat: "#7fc4d8"}
yoga_teacher:
  words: [yoga instructor, yogi, fitness instructor, dancer]
  wears: [tank_top, leggings, headband]
cyclist:
  words: [bike messenger, skater, skateboarder]
  wears: [bike_helmet, t_shirt, shorts]
swimmer:
  words: [surfer, sunbather]
  wears: [swimsuit]
diver:
  words: [scuba diver]
  wears: [turtleneck, leggings, goggles, scrub_cap]
  colors: {shirt: "#3f4a6b", hat: "#3f4a6b", trousers: "#3f4a6b", shoes: "#f2b63c"}
martial_artist:
  words: [sensei, karate teacher, karate master, samurai]
  wears: [gi, headband]
  colors: {hat: "#d9434b"}
basketball_player:
  words: [boxer, wrestler, bodybuilder, gym bro]
  wears: [tank_top, shorts]
golfer:
  wears: [flat_cap, polo, trousers]
cheerleader:
  wears: [sports_shirt, skirt, hair_bow]
goth:
  words: [emo]
  wears: [t_shirt, jacket, leggings]
  colors: {hair: "#2e262c", shirt: "#54466f", coat: "#3f3a48"}
punk:
  words: [rocker, biker]
  wears: [mohawk, jacket, t_shirt, jeans]
  colors: {hair: "#d9508a", coat: "#3f3a48"}
hippie:
  wears: [headband, round_glasses, hawaiian_shirt]
  colors: {shirt: "#9d82e3"}
nerd:
  words: [geek]
  wears: [glasses, shirt, bow_tie]
prisoner:
  words: [inmate, convict]
  wears: [boiler_suit]
  colors: {shirt: "#f08a3c"}
groom:
  words: [bridegroom, best man]
  wears: [suit, bow_tie]
  colors: {shirt: "#3f3a48"}
baby:
  words: [infant, newborn, baby girl, baby boy, baby brother, baby sister]
  wears: [bib]
  scale: 0.74
priest:
  words: [vicar, pastor, reverend, preacher, bishop, chaplain]
  wears: [cassock]
nun:
  wears: [wimple, cassock]
shepherd:
  words: [shepherd boy, shepherdess, goatherd]
  wears: [tunic, sun_hat]
  colors: {shirt: "#c9a26b"}
woodcutter:
  words: [woodsman, huntsman, a hunter, the hunter, archer, robin hood]
  wears: [feathered_cap, tunic]
blacksmith:
  wears: [apron, t_shirt, work_trousers]
  colors: {coat: "#6b4535", shirt: "#d9c39a"}
milkmaid:
  words: [goose girl, peasant girl]
  wears: [dress, apron, scrub_cap]
  colors: {shirt: "#6f9fd0", coat: "#fbf7ef", hat: "#fbf7ef"}
beggar:
  words: [pauper, castaway, tramp, urchin]
  wears: [rags]
jester:
  words: [fool, court jester, minstrel, bard]
  wears: [jester_hat, tunic]
  colors: {shirt: "#8a5fc0"}
ancient_roman:
  words: [a roman, roman senator, roman emperor, caesar, ancient greek, greek philosopher, god, goddess, zeus, socrates, plato, aristotle, archimedes, pythagoras, aesop, hera, athena, aphrodite, poseidon, roman merchant, roman citizen, julius caesar]
  wears: [laurel, toga]
legionary:
  words: [roman soldier, centurion, gladiator, spartan, greek soldier, roman general, alexander the great, achilles, odysseus, hercules]
  wears: [roman_helmet, roman_armour]
pharaoh:
  words: [egyptian pharaoh, egyptian queen, egyptian king, ancient egyptian, cleopatra, tutankhamun, king tut, ramses, nefertiti, egyptian scribe]
  wears: [nemes, linen_gown]
angel:
  words: [guardian angel, cupid]
  wears: [halo, wings, robe]
  colors: {shirt: "#fbf7ef", accessory: "#fffdf8"}
devil:
  words: [demon, imp]
  wears: [horns, suit, cape]
  colors: {skin: "#e8746a", shirt: "#4a3345"}
vampire:
  words: [dracula]
  wears: [fangs, suit, cape]
  colors: {skin: "#e9e3f0", hair: "#2e262c", shirt: "#3f3a48", coat: "#8f2a45"}
zombie:
  words: [ghoul, undead]
  wears: [rags]
  colors: {skin: "#a9c79a"}
grim_reaper:
  words: [reaper, hooded figure, mysterious stranger, death]
  wears: [hood, robe]
  colors: {hat: "#3f3a48", shirt: "#3f3a48"}
giant:
  words: [giantess]
  wears: [tunic, beard]
  scale: 1.32
  colors: {shirt: "#a3703c"}
gnome:
  words: [garden gnome, dwarf]
  wears: [cone_hat, long_beard, tunic]
  scale: 0.66
  colors: {shirt: "#4f7fd0", hair: "#eeeae4"}
leprechaun:
  wears: [top_hat, beard, suit]
  scale: 0.66
  colors: {hat: "#3f9a55", shirt: "#3f9a55", hair: "#d9722f"}
genie:
  words: [djinn]
  wears: [turban, harem_suit, earrings]
  colors: {skin: "#7fb9ea", headscarf: "#f7e9c9"}
mermaid:
  words: [merman, sirena, sirène]
  wears: [fish_tail]
scarecrow:
  wears: [sun_hat, rags, neckerchief]
  colors: {skin: "#ecd29a", hair: "#f2c244", shirt: "#6f8fb5"}
mad_scientist:
  words: [mad professor, mad inventor]
  wears: [wild_hair, goggles, lab_coat]
  colors: {hair: "#dcd8d6"}
fortune_teller:
  words: [psychic, oracle]
  wears: [turban, gown, earrings]
  colors: {headscarf: "#8a4fb0", shirt: "#c0476b"}
egyptian_mummy:
  words: [a mummy, the mummy]
  wears: [bandages, head_bandage]
  colors: {skin: "#b9bfa0"}
beekeeper:
  wears: [boiler_suit, sun_hat]
  colors: {shirt: "#fbf7ef", hat: "#fbf7ef"}
chimney_sweep:
  words: [newsboy, street urchin]
  wears: [flat_cap, rags, neckerchief]
  colors: {hat: "#4a4458", shirt: "#6b6573"}
town_crier:
  words: [redcoat, musketeer]
  wears: [feathered_cap, livery]
victorian_gentleman:
  words: [darwin, charles darwin, edison, thomas edison, charles dickens, nikola tesla, alexander graham bell, scrooge, aristocrat]
  wears: [coat, bow_tie, shirt, trousers]
  colors: {coat: "#45404f", shirt: "#f7f2ea"}
victorian_lady:
  words: [florence nightingale, ada lovelace, jane austen, suffragette, noblewoman, governess, lady in waiting, tudor lady, medieval lady, elizabethan lady, regency lady]
  wears: [bun, gown]
old_master:
  words: [galileo, leonardo da vinci, da vinci, michelangelo, copernicus, gutenberg, columbus, christopher columbus, magellan, marco polo, alchemist, scribe]
  wears: [beret, robe, beard]
  colors: {hat: "#4a4458", shirt: "#8f4a4a"}
napoleon:
  words: [napoleon bonaparte]
  wears: [short_hair, livery, sash]
  colors: {skin: "#f6c19c", shirt: "#35497c"}
einstein:
  words: [albert einstein]
  wears: [wild_hair, moustache, jumper, trousers]
  colors: {hair: "#eeeae4", skin: "#f6c19c", shirt: "#8f8a99"}
isaac_newton:
  words: [mozart, newton, beethoven, bach]
  wears: [wig, coat, neckerchief]
  colors: {skin: "#f6c19c", coat: "#7d4458", accessory: "#fbf7ef"}
marie_curie:
  wears: [bun, gown]
  colors: {hair: "#7a4330", skin: "#f6c19c", shirt: "#45404f"}
abraham_lincoln:
  words: [abe lincoln]
  wears: [top_hat, beard, suit, bow_tie]
  colors: {hair: "#2e262c", skin: "#f6c19c", shirt: "#3f3a48", accessory: "#3f3a48"}
george_washington:
  words: [founding father, benjamin franklin, ben franklin, thomas jefferson, john adams, paul revere, colonist, patriot]
  wears: [wig, livery]
  colors: {skin: "#f6c19c", shirt: "#35497c"}
shakespeare:
  words: [william shakespeare]
  wears: [balding, goatee, tunic, neckerchief]
  colors: {hair: "#553528", skin: "#f6c19c", shirt: "#7d4458", accessory: "#fbf7ef"}
