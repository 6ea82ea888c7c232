# What each role wears. A description asks for one by its id or any of its words.
barista:
  words: [coffee shop worker, cafe owner, coffee shop owner]
  wears: [apron, t_shirt]
  colors: {shirt: "#f7f2ea"}
waiter:
  words: [waitress, server, bartender, barman, sommelier, camarero, camarera, serveur, serveuse, kellner, kellnerin]
  wears: [shirt, waistcoat, bow_tie, trousers]
  colors: {shirt: "#f7f2ea", coat: "#4a4458", trousers: "#4a4458"}
chef:
  words: [cook, head chef, sous chef, cocinero, cocinera]
  wears: [chef_whites, chef_hat]
baker:
  words: [pastry chef, butcher, boulanger, boulangère, panadero, panadera, bäcker, bäckerin, padeiro, padeira]
  wears: [chef_hat, apron, t_shirt]
  colors: {coat: "#fbf7ef"}
shopkeeper:
  words: [grocer, greengrocer, vendor, stallholder, market trader, shop owner, store owner, merchant, innkeeper, vendedor, vendedora, vendeur, vendeuse, verkäufer, verkäuferin]
  wears: [apron, shirt]
  colors: {coat: "#b9584a"}
cashier:
  words: [shop assistant, sales assistant, store clerk, clerk, retail worker, attendant]
  wears: [polo, lanyard, cap]
  colors: {shirt: "#e8564d"}
florist:
  wears: [apron, blouse, hair_bow]
  colors: {coat: "#7fb069"}
doctor:
  words: [dr, doc, physician, gp, paediatrician, pediatrician, vet, veterinarian, doctora, médico, médica, arzt, ärztin, médecin]
  wears: [lab_coat, stethoscope, shirt, trousers]
  colors: {shirt: "#cfe6f2"}
nurse:
  words: [midwife, carer, caregiver, orderly, enfermera, enfermero]
  wears: [scrubs, stethoscope]
surgeon:
  words: [dentist, hygienist, dentista, dentiste, zahnarzt, zahnärztin]
  wears: [scrubs, scrub_cap]
  colors: {shirt: "#6fb98f", hat: "#6fb98f"}
paramedic:
  words: [emt, medic, first aider]
  wears: [boiler_suit, stethoscope]
  colors: {shirt: "#3f8f6b"}
pharmacist:
  wears: [lab_coat, lanyard]
patient:
  wears: [pyjamas]
scientist:
  words: [researcher, chemist, physicist, biologist, lab technician, lab assistant]
  wears: [lab_coat, goggles]
inventor:
  words: [tinkerer, maker]
  wears: [apron, goggles]
  colors: {coat: "#8a5636"}
teacher:
  words: [tutor, instructor, lecturer, educator, schoolteacher, profesor, profesora, maestra, maestro, lehrer, lehrerin, professeur, professora]
  wears: [cardigan, glasses, lanyard]
professor:
  words: [prof, historian, scholar, academic, philosopher]
  wears: [blazer, bow_tie, round_glasses, shirt]
  colors: {coat: "#8a6a4a"}
librarian:
  words: [archivist]
  wears: [cardigan, round_glasses]
student:
  words: [pupil, schoolchild, schoolboy, schoolgirl, undergraduate, freshman]
  wears: [hoodie, backpack]
graduate:
  wears: [robe, graduation_cap]
  colors: {shirt: "#45404f"}
manager:
  words: [boss, director, principal, head teacher, headmaster, headmistress, interviewer]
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
  words: [employee, coworker, co-worker, colleague, assistant, secretary, administrator, staffer]
  wears: [shirt, lanyard, trousers]
accountant:
  words: [bookkeeper, auditor, bank teller]
  wears: [shirt, tie, glasses, waistcoat]
receptionist:
  words: [concierge, hotel clerk, front desk clerk]
  wears: [blazer, shirt, trousers, lanyard]
programmer:
  words: [developer, coder, software engineer, data scientist, hacker, gamer]
  wears: [hoodie, headphones, jeans]
it_support:
  words: [tech support, help desk, helpdesk, it technician, sysadmin, support agent, customer support, call centre agent, call center agent, customer service agent, operator, dispatcher]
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
  words: [construction worker, labourer, laborer, foreman, site manager, roofer, bricklayer]
  wears: [hard_hat, hi_vis, plaid_shirt, work_trousers]
engineer:
  words: [architect, surveyor, safety officer, safety inspector, safety manager]
  wears: [hard_hat, hi_vis, shirt]
  colors: {hat: "#f7f2ea", coat: "#d9e84a"}
warehouse_worker:
  words: [forklift driver, factory worker, worker, crossing guard]
  wears: [hi_vis, t_shirt, work_trousers]
mechanic:
  words: [technician, repairman]
  wears: [boiler_suit, cap]
  colors: {hat: "#35497c"}
plumber:
  words: [electrician, handyman]
  wears: [overalls, t_shirt, cap, tool_belt]
carpenter:
  words: [woodworker, joiner, lumberjack, woodcutter]
  wears: [plaid_shirt, tool_belt, work_trousers]
cleaner:
  words: [janitor, caretaker, custodian, housekeeper, maid]
  wears: [apron, polo, headband]
  colors: {coat: "#7fc4d8"}
farmer:
  words: [farmhand, rancher, shepherd]
  wears: [overalls, plaid_shirt, sun_hat]
gardener:
  words: [groundskeeper]
  wears: [sun_hat, apron, work_trousers]
  colors: {coat: "#7f9a55"}
fisher:
  words: [fisherman, angler]
  wears: [raincoat, beanie, work_trousers]
  colors: {hat: "#35497c"}
courier:
  words: [delivery driver, delivery person, postman, postwoman, mailman, mail carrier, postal worker]
  wears: [polo, cap, backpack, shorts]
  colors: {shirt: "#f2b63c", hat: "#b9584a"}
driver:
  words: [bus driver, taxi driver, chauffeur, conductor, train driver]
  wears: [shirt, tie, peaked_cap, trousers]
  colors: {hat: "#4a4458"}
police_officer:
  words: [police, policeman, policewoman, cop, officer, constable, sergeant]
  wears: [uniform, peaked_cap]
security_guard:
  words: [security officer, bouncer, bodyguard, doorman]
  wears: [uniform, cap]
  colors: {shirt: "#4a4458", hat: "#4a4458"}
firefighter:
  words: [fireman, fire fighter, fire marshal]
  wears: [fire_suit, fire_helmet]
soldier:
  words: [general, colonel, private, corporal]
  wears: [uniform, beret]
  colors: {shirt: "#6f7d4f", hat: "#55603f"}
pilot:
  words: [captain, airline pilot]
  wears: [suit, peaked_cap]
  colors: {shirt: "#2f3a5f"}
flight_attendant:
  words: [steward, stewardess, cabin crew]
  wears: [blazer, neckerchief, shirt, trousers, pillbox]
  colors: {coat: "#35497c", hat: "#35497c"}
sailor:
  words: [deckhand, first mate]
  wears: [striped_top, neckerchief, peaked_cap]
  colors: {hat: "#f7f2ea", shirt: "#35497c"}
astronaut:
  words: [cosmonaut, spaceman]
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
  wears: [robe, round_glasses]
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
  words: [soccer player, football player, goalkeeper]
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
  words: [jester, fool]
  wears: [party_hat, striped_top, bow_tie, overalls]
  colors: {coat: "#f2b63c", shirt: "#e8564d"}
tourist:
  words: [holidaymaker]
  wears: [cap, backpack, shorts, polo]
traveller:
  words: [traveler, backpacker, hiker, camper]
  wears: [backpack, jacket]
explorer:
  words: [adventurer, archaeologist, ranger, park ranger, zookeeper, scout, tour guide]
  wears: [shirt, fedora, neckerchief, work_trousers]
  colors: {shirt: "#d9c39a"}
cowboy:
  words: [cowgirl, sheriff]
  wears: [cowboy_hat, waistcoat, neckerchief, plaid_shirt, jeans]
  colors: {coat: "#8a5636"}
pirate:
  words: [buccaneer, pirate captain]
  wears: [pirate_hat, eye_patch, striped_top, waistcoat, work_trousers]
  colors: {shirt: "#d9434b", coat: "#4a4458"}
king:
  words: [emperor, monarch, sultan, pharaoh]
  wears: [crown, cloak, robe]
  colors: {shirt: "#7d5a96"}
queen:
  words: [empress]
  wears: [crown, gown, necklace]
prince:
  words: [duke, lord, baron]
  wears: [livery, cape, tiara]
  colors: {shirt: "#4f7fd0"}
princess:
  words: [duchess, countess]
  wears: [tiara, gown]
  colors: {shirt: "#f291b4"}
knight:
  words: [paladin, warrior, gladiator]
  wears: [armour, knight_helmet]
guard:
  words: [sentry, castle guard, palace guard, royal guard]
  wears: [armour, knight_helmet]
  colors: {shirt: "#4f7fd0", hat: "#4f7fd0"}
servant:
  words: [peasant, villager, squire, messenger, herald, taster, food taster, apprentice]
  wears: [tunic]
viking:
  wears: [viking_helmet, tunic, cloak]
  colors: {coat: "#7a5644"}
cave_dweller:
  words: [caveman, cavewoman, neanderthal]
  wears: [furs]
wizard:
  words: [sorcerer, mage, genie, warlock]
  wears: [wizard_hat, robe, long_beard]
  colors: {hair: "#eeeae4"}
witch:
  words: [sorceress]
  wears: [wizard_hat, gown]
  colors: {hat: "#3f3a48", shirt: "#54466f"}
fairy:
  words: [angel]
  wears: [wings, dress, tiara]
  colors: {shirt: "#8fdcc2"}
elf:
  words: [gnome, dwarf]
  wears: [tunic, santa_hat]
  colors: {shirt: "#4fa85f", hat: "#4fa85f"}
superhero:
  words: [hero, heroine, superheroine]
  wears: [hero_suit, cape, mask]
villain:
  words: [vampire, count]
  wears: [suit, cloak]
  colors: {shirt: "#3f3a48", coat: "#54304f"}
ninja:
  wears: [boiler_suit, mask, headband]
  colors: {shirt: "#3f3a48", hat: "#d9434b"}
monk:
  words: [nun, priest, friar, vicar]
  wears: [robe]
  colors: {shirt: "#7a5644"}
santa:
  words: [santa claus, father christmas]
  wears: [santa_hat, long_beard, coat, work_trousers]
  colors: {coat: "#d9434b", trousers: "#d9434b", hair: "#eeeae4"}
red_riding_hood:
  wears: [cape, dress]
  colors: {shirt: "#f7f2ea"}
bride:
  wears: [gown, tiara]
  colors: {shirt: "#fbf7ef"}
