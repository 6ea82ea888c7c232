# Written by packs/art/people/make.mjs.
short_hair:
  slot: hair
  words: [short-haired, cropped hair]
  colors: {hair: ["#7a4330", "#9a6d59"]}
  hides: []
side_part:
  slot: hair
  words: [side parting, neat hair, slicked hair, combed hair]
  colors: {hair: ["#7a4330", "#9a6d59"]}
  hides: []
quiff:
  slot: hair
  words: [pompadour]
  colors: {hair: ["#7a4330", "#9a6d59"]}
  hides: []
spiky:
  slot: hair
  words: [spiky hair, messy hair, tousled hair, scruffy hair]
  colors: {hair: ["#7a4330", "#9a6d59"]}
  hides: []
buzz_cut:
  slot: hair
  words: [crew cut, buzzcut, shaved head]
  colors: {hair: ["#7a4330", "#9a6d59"]}
  hides: []
curly:
  slot: hair
  words: [curly hair, curls, curly-haired, perm]
  colors: {hair: ["#7a4330", "#9a6d59"]}
  hides: []
coily:
  slot: hair
  words: [coily hair, high top, flat top, coils, twists]
  colors: {hair: ["#7a4330", "#9a6d59"]}
  hides: []
afro:
  slot: hair
  words: [natural hair]
  colors: {hair: ["#7a4330", "#9a6d59"]}
  hides: []
wild_hair:
  slot: hair
  words: [wild-haired, frizzy hair, unkempt hair, mad hair]
  colors: {hair: ["#7a4330", "#723d31", "#9a6d59"]}
  hides: []
mohawk:
  slot: hair
  words: [mohican, punk hair]
  colors: {hair: ["#7a4330"]}
  hides: []
balding:
  slot: hair
  words: [receding hair, thinning hair]
  colors: {hair: ["#7a4330"]}
  hides: []
bald:
  slot: hair
  words: [hairless, no hair]
  colors: {}
pixie:
  slot: hair
  words: [pixie cut]
  colors: {hair: ["#7a4330", "#9a6d59"]}
  hides: []
bob:
  slot: hair
  words: [bob cut, bangs, fringe]
  colors: {hair: ["#7a4330", "#723d31", "#6b3832", "#9a6d59"]}
  hides: [ears, earrings]
long_hair:
  slot: hair
  words: [long-haired, straight hair]
  colors: {hair: ["#7a4330", "#723d31", "#6b3832", "#9a6d59"]}
  hides: [ears, earrings]
wavy:
  slot: hair
  words: [wavy hair, wavy-haired, flowing hair]
  colors: {hair: ["#7a4330", "#723d31", "#6b3832", "#9a6d59"]}
  hides: [ears, earrings]
long_curls:
  slot: hair
  words: [long curly hair, ringlets, big hair]
  colors: {hair: ["#7a4330", "#723d31", "#6b3832", "#9a6d59"]}
  hides: [ears, earrings]
ponytail:
  slot: hair
  words: [pony tail]
  colors: {hair: ["#7a4330", "#9a6d59"]}
  hides: []
bun:
  slot: hair
  words: [topknot, top knot, updo, messy bun]
  colors: {hair: ["#7a4330", "#9a6d59"]}
  hides: []
pigtails:
  slot: hair
  words: [bunches]
  colors: {hair: ["#7a4330", "#9a6d59"]}
  hides: []
puffs:
  slot: hair
  words: [afro puffs, space buns]
  colors: {hair: ["#7a4330", "#9a6d59"]}
  hides: []
braids:
  slot: hair
  words: [plaits, braid, plait, braided hair, cornrows]
  colors: {hair: ["#7a4330", "#9a6d59"]}
  hides: []
locs:
  slot: hair
  words: [dreadlocks, dreads, box braids]
  colors: {hair: ["#7a4330"]}
  hides: []
hijab:
  slot: hair
  words: [headscarf, head scarf]
  colors: {headscarf: ["#4f9aa8", "#4e8595"]}
  hides: [ears, earrings]
turban:
  slot: hair
  words: [dastar, head wrap, headwrap]
  colors: {headscarf: ["#e08a3c", "#b2693a"]}
beard:
  slot: facial_hair
  words: [bearded, full beard]
  colors: {hair: ["#7a4330"], skin: ["#f6c19c"]}
long_beard:
  slot: facial_hair
  words: [bushy beard, flowing beard, big beard]
  colors: {hair: ["#7a4330"], skin: ["#f6c19c"]}
moustache:
  slot: facial_hair
  words: [mustache, moustached]
  colors: {hair: ["#7a4330"], skin: ["#f6c19c"]}
goatee:
  slot: facial_hair
  colors: {hair: ["#7a4330"], skin: ["#f6c19c"]}
stubble:
  slot: facial_hair
  words: [unshaven]
  colors: {hair: ["#7a4330"], skin: ["#f6c19c"]}
glasses:
  slot: glasses
  words: [spectacles, specs, bespectacled, eyeglasses, square glasses]
  colors: {glasses: ["#3a3350"]}
round_glasses:
  slot: glasses
  words: [reading glasses, wire glasses, monocle]
  colors: {glasses: ["#8a5a2c"]}
cat_eye_glasses:
  slot: glasses
  words: [cat-eye glasses, horn-rimmed glasses]
  colors: {glasses: ["#c93a5a"]}
sunglasses:
  slot: glasses
  words: [shades, dark glasses]
  colors: {glasses: ["#2f2b38"]}
goggles:
  slot: glasses
  words: [safety glasses, safety goggles]
  colors: {glasses: ["#4fa3c9"]}
eye_patch:
  slot: glasses
  words: [eyepatch]
  colors: {glasses: ["#2f2b38"]}
mask:
  slot: glasses
  words: [eye mask, masked]
  colors: {glasses: ["#2f2b38"]}
cap:
  slot: hat
  words: [baseball cap, ball cap]
  colors: {hat: ["#e2504d", "#c84849"]}
beanie:
  slot: hat
  words: [woolly hat, wool hat, bobble hat, knit cap, winter hat]
  colors: {hat: ["#e0883c", "#c7763b"]}
scrub_cap:
  slot: hat
  words: [surgical cap, swimming cap, skullcap]
  colors: {hat: ["#6fb98f", "#699f80"]}
flat_cap:
  slot: hat
  words: [newsboy cap]
  colors: {hat: ["#8a7a62", "#7f6b5b"]}
beret:
  slot: hat
  colors: {hat: ["#c9414f", "#d66c71"]}
hard_hat:
  slot: hat
  words: [hardhat, safety helmet, helmet, construction helmet]
  colors: {hat: ["#f7c531", "#f9d05a"]}
fire_helmet:
  slot: hat
  words: [firefighter helmet]
  colors: {hat: ["#dc4540", "#c33f3f", "#e46f65"]}
peaked_cap:
  slot: hat
  words: [police cap, police hat, captain hat, pilot cap, officer cap]
  colors: {hat: ["#35497c"]}
pillbox:
  slot: hat
  words: [bellhop cap, fez]
  colors: {hat: ["#cf4444"]}
chef_hat:
  slot: hat
  words: [chef's hat, toque]
  colors: {hat: ["#fffaf1", "#e0d5d2"]}
top_hat:
  slot: hat
  colors: {hat: ["#45404e", "#726b70"]}
fedora:
  slot: hat
  words: [trilby, detective hat, bowler hat, bowler, hat]
  colors: {hat: ["#94745a"]}
cowboy_hat:
  slot: hat
  words: [stetson]
  colors: {hat: ["#b5793f", "#945d3d"]}
sun_hat:
  slot: hat
  words: [straw hat, sunhat, bonnet, sombrero, safari hat]
  colors: {hat: ["#efcf86"]}
wizard_hat:
  slot: hat
  words: [witch hat, witch's hat, pointy hat, pointed hat, wizard's hat]
  colors: {hat: ["#5560b1"]}
pirate_hat:
  slot: hat
  words: [tricorn, tricorne]
  colors: {hat: ["#3f3a49"]}
crown:
  slot: hat
  colors: {hat: ["#f6c245"]}
tiara:
  slot: hat
  words: [diadem, coronet]
  colors: {hat: ["#f6c245"]}
  hides: []
knight_helmet:
  slot: hat
  words: [knight's helmet, helm]
  colors: {hat: ["#d9434b"]}
  hides: [big-hair, ears, earrings, hair-back, ponytail]
viking_helmet:
  slot: hat
  words: [horned helmet]
  colors: {hat: ["#a9b3bf", "#bec2c6"]}
space_helmet:
  slot: hat
  words: [astronaut helmet, diving helmet]
  colors: {hat: ["#f1f0f3"]}
  hides: [big-hair, ponytail, hair-back]
graduation_cap:
  slot: hat
  words: [mortarboard]
  colors: {hat: ["#3f3a49", "#6d666c"]}
party_hat:
  slot: hat
  words: [birthday hat]
  colors: {hat: ["#4fb6d9"]}
santa_hat:
  slot: hat
  words: [christmas hat, nightcap]
  colors: {hat: ["#d9434b"]}
nurse_cap:
  slot: hat
  words: [nurse's cap]
  colors: {hat: ["#fffaf1"]}
  hides: []
headband:
  slot: hat
  words: [sweatband, hairband]
  colors: {hat: ["#f2b63d"]}
  hides: []
hair_bow:
  slot: hat
  words: [ribbon, hair ribbon]
  colors: {hat: ["#e8607d", "#cd5571"]}
  hides: []
t_shirt:
  slot: top
  words: [t-shirt, tee, tshirt]
  colors: {shirt: ["#ee6a55", "#d25d50"]}
  hides: [bare-chest]
tank_top:
  slot: top
  words: [vest top, singlet, sleeveless top, camisole]
  colors: {shirt: ["#e86a9b"]}
  hides: []
striped_top:
  slot: top
  words: [stripes, striped shirt, striped jumper, stripy]
  colors: {shirt: ["#4a86c8", "#4a75b0"]}
  hides: [bare-chest, bare-arm]
jumper:
  slot: top
  words: [sweater, pullover, sweatshirt, knitwear]
  colors: {shirt: ["#d9704a", "#c16247", "#ad5744"]}
  hides: [bare-chest, bare-arm]
turtleneck:
  slot: top
  words: [polo neck, roll neck]
  colors: {shirt: ["#56506b", "#544862", "#52415b"]}
  hides: [bare-chest, bare-arm]
shirt:
  slot: top
  words: [button-down, dress shirt, collared shirt]
  colors: {shirt: ["#9cc7e8", "#8eabca", "#b4d2e5", "#a2b4c8"]}
  hides: [bare-chest, bare-arm]
plaid_shirt:
  slot: top
  words: [plaid, flannel, checked shirt, flannel shirt]
  colors: {shirt: ["#d4524a", "#bd4a47", "#a94344", "#de796d", "#c56a64"]}
  hides: [bare-chest, bare-arm]
polo:
  slot: top
  words: [polo shirt]
  colors: {shirt: ["#5fae6b", "#5b9662", "#85bf86"]}
  hides: [bare-chest]
blouse:
  slot: top
  colors: {shirt: ["#e98a9c", "#ce788b", "#eea3ab", "#d28d97"]}
  hides: [bare-chest, bare-arm]
hoodie:
  slot: top
  words: [hooded top, hoody, hooded sweatshirt]
  colors: {shirt: ["#8c7ad0", "#816bb6", "#785ea1", "#a897d3"]}
  hides: [bare-chest, bare-arm]
sports_shirt:
  slot: top
  words: [jersey, football shirt, team shirt]
  colors: {shirt: ["#e2504d", "#c84849"]}
  hides: [bare-chest]
suit:
  slot: top
  fills: [bottom]
  words: [business suit, tuxedo, suit and tie]
  colors: {shirt: ["#414f78", "#43476d"], shoes: ["#4a3535", "#4a3136", "#4a2e36"], accessory: ["#e2504c", "#c84849"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
dress:
  slot: top
  fills: [bottom]
  words: [frock, sundress, summer dress]
  colors: {shirt: ["#e8615a", "#cd5654"], shoes: ["#55405a", "#533b54", "#51364f"]}
  hides: [bare-chest, bare-hips, bare-foot]
gown:
  slot: top
  fills: [bottom]
  words: [ball gown, evening dress, long dress, wedding dress]
  colors: {shirt: ["#9a5fc0", "#8c54a9", "#b283c7"], shoes: ["#f2b63c", "#d59d3b", "#bd883a"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
robe:
  slot: top
  fills: [bottom]
  words: [robes, dressing gown, bathrobe, kimono]
  colors: {shirt: ["#5560b0", "#53559c", "#7e83bb", "#7572a5"], shoes: ["#7a4a33", "#724334", "#6b3d35"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
tunic:
  slot: top
  fills: [bottom]
  words: [jerkin, smock, kurta, peasant clothes]
  colors: {shirt: ["#7f9a55", "#768550"], shoes: ["#8a5636", "#7f4d36", "#764536"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
furs:
  slot: top
  fills: [bottom]
  words: [animal skin, pelt, loincloth]
  colors: {shirt: ["#d99a4e", "#ad7447"]}
  hides: [bare-hips]
scrubs:
  slot: top
  fills: [bottom]
  colors: {shirt: ["#4db6b0", "#4c9d9c"], shoes: ["#f4f1ea", "#d7cdcc", "#bfb0b3"]}
  hides: [bare-chest, bare-hips, bare-leg, bare-foot]
uniform:
  slot: top
  fills: [bottom]
  words: [police uniform]
  colors: {shirt: ["#3f5a94", "#415084", "#434877", "#6d7fa5"], shoes: ["#3f3a48", "#413645", "#433243"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
livery:
  slot: top
  fills: [bottom]
  words: [dress uniform, military uniform, bellhop uniform]
  colors: {shirt: ["#cf4444", "#b83e42"], shoes: ["#3f3a48", "#413645", "#433243"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
chef_whites:
  slot: top
  fills: [bottom]
  words: [chef jacket]
  colors: {shirt: ["#fbf7ef", "#ddd2d0"], shoes: ["#3f3a48", "#413645", "#433243"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
boiler_suit:
  slot: top
  fills: [bottom]
  words: [coveralls, jumpsuit, boilersuit]
  colors: {shirt: ["#4f7fb5", "#4e6fa0", "#799bbe", "#7186a7"], shoes: ["#6b4535", "#653f36", "#603a36"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
fire_suit:
  slot: top
  fills: [bottom]
  words: [turnout gear, firefighter uniform]
  colors: {shirt: ["#c79a4b", "#b28548"], shoes: ["#3f3a48", "#413645", "#433243"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
tracksuit:
  slot: top
  fills: [bottom]
  words: [gym gear, gym clothes, sportswear, workout clothes, activewear, running gear, gym kit]
  colors: {shirt: ["#e0558a", "#c74c7c", "#b24570"], shoes: ["#f4f1ea", "#d7cdcc"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
pyjamas:
  slot: top
  fills: [bottom]
  words: [pajamas, pjs, nightclothes, nightie, nightgown]
  colors: {shirt: ["#8fb8ea", "#839ecc", "#aac6e7", "#9aaac9"], shoes: ["#f3a7b5", "#d690a0", "#be7d8e"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
armour:
  slot: top
  fills: [bottom]
  words: [armor, chain mail, chainmail, breastplate]
  colors: {shirt: ["#c94a48"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
space_suit:
  slot: top
  fills: [bottom]
  words: [spacesuit, hazmat suit]
  colors: {shirt: ["#f1f0f2", "#d5cdd2"], shoes: ["#8b93a6", "#807f93", "#776f84"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
hero_suit:
  slot: top
  fills: [bottom]
  words: [superhero costume, leotard]
  colors: {shirt: ["#3f74d0", "#4166b6"], shoes: ["#e2504d", "#c84849", "#b34146"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
trousers:
  slot: bottom
  words: [pants, slacks, chinos]
  colors: {trousers: ["#55506b", "#534862"], shoes: ["#7a4a33", "#724334", "#6b3d35"]}
  hides: [bare-hips, bare-leg, bare-foot]
jeans:
  slot: bottom
  words: [denim]
  colors: {trousers: ["#46689c", "#475c8b", "#7289ab", "#6b7797"], shoes: ["#ee6a55", "#d25d50"]}
  hides: [bare-hips, bare-leg, bare-foot]
work_trousers:
  slot: bottom
  words: [boots, work boots, wellies, cargo pants]
  colors: {trousers: ["#7d7a52", "#746b4e"], shoes: ["#8a5636", "#7f4d36", "#764536"]}
  hides: [bare-hips, bare-leg, bare-foot]
leggings:
  slot: bottom
  words: [joggers, tights, sweatpants, yoga pants]
  colors: {trousers: ["#4b4463", "#4b3e5c"], shoes: ["#4fc1b4", "#4ea69f"]}
  hides: [bare-hips, bare-leg, bare-foot]
shorts:
  slot: bottom
  colors: {trousers: ["#3f8f8a", "#417c7c"], shoes: ["#e2504d", "#c84849"]}
  hides: [bare-hips, bare-foot]
skirt:
  slot: bottom
  colors: {trousers: ["#c8506a", "#b34862"], shoes: ["#55405a", "#533b54", "#51364f"]}
  hides: [bare-hips, bare-foot]
long_skirt:
  slot: bottom
  words: [maxi skirt]
  colors: {trousers: ["#7d6aa8", "#745d95", "#9c8bb4"], shoes: ["#6b4535", "#653f36", "#603a36"]}
  hides: [bare-hips, bare-foot]
apron:
  slot: over
  words: [pinafore, pinny]
  colors: {coat: ["#3f8f6b", "#417c62"]}
overalls:
  slot: over
  fills: [bottom]
  words: [dungarees]
  colors: {coat: ["#4a73b0", "#4a659c", "#7592bb", "#6e7fa5"]}
  hides: [bare-hips, bare-leg, bare-foot]
lab_coat:
  slot: over
  words: [white coat, labcoat]
  colors: {coat: ["#fbfaf6", "#ddd5d6"]}
blazer:
  slot: over
  words: [suit jacket, sports coat]
  colors: {coat: ["#4d5f8f", "#4c5480"]}
jacket:
  slot: over
  words: [leather jacket, denim jacket, bomber jacket, anorak, windbreaker]
  colors: {coat: ["#a3603c", "#94553b", "#874c3a", "#b98362"]}
cardigan:
  slot: over
  words: [shawl]
  colors: {coat: ["#c98a5a", "#b37854", "#a1694f"]}
coat:
  slot: over
  words: [overcoat, trench coat, trenchcoat, parka, winter coat, long coat]
  colors: {coat: ["#c2a06c", "#ae8a63", "#9d785c"]}
raincoat:
  slot: over
  words: [rain jacket, slicker, poncho]
  colors: {coat: ["#f5c63d", "#d8aa3c"]}
waistcoat:
  slot: over
  words: [vest, gilet]
  colors: {coat: ["#7d4458"]}
hi_vis:
  slot: over
  words: [hi-vis vest, high-vis, high-visibility vest, safety vest, reflective vest, life jacket]
  colors: {coat: ["#ff8f2e"]}
cape:
  slot: over
  colors: {coat: ["#d9434a", "#c13d47"]}
  hangs: true
cloak:
  slot: over
  words: [mantle, royal robe]
  colors: {coat: ["#a8364f", "#98324b"]}
  hangs: true
fur_cloak:
  slot: over
  words: [sheepskin, sheepskin cloak, fur coat, fleece]
  colors: {coat: ["#a87c52", "#986c4e"]}
tie:
  slot: accessory
  words: [necktie]
  colors: {accessory: ["#d4474b", "#bd4048"]}
bow_tie:
  slot: accessory
  words: [bowtie, dickie bow]
  colors: {accessory: ["#d4474b", "#bd4048"]}
  hides: [necktie]
scarf:
  slot: accessory
  words: [muffler]
  colors: {accessory: ["#e2604d", "#c85549"]}
neckerchief:
  slot: accessory
  words: [bandana, kerchief, cravat]
  colors: {accessory: ["#d4474b"]}
necklace:
  slot: accessory
  words: [pearls, beads, jewellery, jewelry]
  colors: {accessory: ["#fff6e6"]}
lanyard:
  slot: accessory
  words: [badge, name tag, id badge, name badge]
  colors: {accessory: ["#3f74d0"]}
medal:
  slot: accessory
  colors: {accessory: ["#3f74d0"]}
whistle:
  slot: accessory
  colors: {accessory: ["#d4474b"]}
stethoscope:
  slot: accessory
  colors: {accessory: ["#4c5468"]}
tool_belt:
  slot: accessory
  words: [toolbelt]
  colors: {accessory: ["#b57a42", "#a36b40"]}
backpack:
  slot: accessory
  words: [rucksack, school bag, satchel, knapsack]
  colors: {accessory: ["#e08a3c"]}
sash:
  slot: accessory
  colors: {accessory: ["#3f74d0"]}
wings:
  slot: accessory
  words: [fairy wings, angel wings]
  colors: {accessory: ["#d6f0fb"]}
headphones:
  slot: accessory
  words: [earphones]
  colors: {accessory: ["#4c5468"]}
headset:
  slot: accessory
  colors: {accessory: ["#4c5468"]}
earrings:
  slot: accessory
  words: [earring, hoops]
  colors: {accessory: ["#f6c245"]}
bike_helmet:
  slot: hat
  words: [cycle helmet, bicycle helmet, cycling helmet, crash helmet]
  colors: {hat: ["#4fb0d9", "#4d84a7"]}
roman_helmet:
  slot: hat
  words: [centurion helmet, plumed helmet]
  colors: {hat: ["#d9434b"]}
  hides: [big-hair, ears, earrings, hair-back, ponytail]
nemes:
  slot: hat
  words: [egyptian headdress, headdress]
  colors: {hat: ["#3f6fb0"]}
  hides: [big-hair, hair-back, ponytail]
laurel:
  slot: hat
  words: [laurel wreath, wreath, laurels]
  colors: {hat: ["#6fae5a"]}
  hides: []
halo:
  slot: hat
  colors: {hat: ["#f9d95f"]}
  hides: []
horns:
  slot: hat
  words: [devil horns, horned]
  colors: {hat: ["#d9434b"]}
  hides: []
jester_hat:
  slot: hat
  words: [jester's hat, fool's cap]
  colors: {hat: ["#8a5fc0"]}
cone_hat:
  slot: hat
  words: [gnome hat, dunce cap]
  colors: {hat: ["#d9434b", "#e26d6e"]}
elf_hat:
  slot: hat
  words: [pixie hat, elf ears, pointed ears, pointy ears]
  colors: {hat: ["#4fa85f"]}
feathered_cap:
  slot: hat
  words: [hunting cap, feathered hat, robin hood hat]
  colors: {hat: ["#5f9a55", "#5b8550"]}
hood:
  slot: hat
  words: [hooded, cowl, hooded cloak]
  colors: {hat: ["#6b6480"]}
  hides: [big-hair, ears, earrings, hair-back, ponytail]
veil:
  slot: hat
  words: [bridal veil, wedding veil]
  colors: {hat: ["#fffdf8"]}
wig:
  slot: hat
  words: [judge's wig, powdered wig]
  colors: {hat: ["#f1eee8"]}
  hides: [big-hair, ears, earrings, hair-back, ponytail, hairline]
wimple:
  slot: hair
  words: [nun's veil, nun's habit]
  colors: {headscarf: ["#45404f"]}
  hides: [ears, earrings]
head_bandage:
  slot: hat
  words: [bandaged head]
  colors: {hat: ["#f3ecd9", "#d6c9be"]}
curl:
  slot: hair
  words: [baby hair]
  colors: {hair: ["#7a4330"]}
clown_nose:
  slot: glasses
  words: [red nose]
  colors: {glasses: ["#e8453f", "#f28f82"]}
face_mask:
  slot: glasses
  words: [surgical mask, medical mask, dust mask, respirator]
  colors: {glasses: ["#a9d9ea", "#99bacc"]}
hawaiian_shirt:
  slot: top
  words: [floral shirt, flowery shirt, aloha shirt, loud shirt]
  colors: {shirt: ["#2fa9b0", "#34929c", "#61bbbb"]}
  hides: [bare-chest]
swimsuit:
  slot: top
  fills: [bottom]
  words: [swimming costume, bathing suit, swimwear, swimming trunks, swim trunks, bikini]
  colors: {shirt: ["#e8564d", "#cd4d49"]}
  hides: [bare-hips]
hospital_gown:
  slot: top
  fills: [bottom]
  words: [patient gown]
  colors: {shirt: ["#b5dbe3", "#a3bbc6", "#94a1ae"], shoes: ["#f3e9dc", "#d6c7c0", "#beaba9"]}
  hides: [bare-chest, bare-hips, bare-foot]
onesie:
  slot: top
  fills: [bottom]
  words: [babygro, romper, sleepsuit]
  colors: {shirt: ["#f9dc8c", "#dbbc7e"], shoes: ["#f9dc8d", "#dbbc7f", "#c2a173"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
gi:
  slot: top
  fills: [bottom]
  words: [karate suit, karate gi, judo suit, karate uniform]
  colors: {shirt: ["#fbf8f1", "#ddd3d2"], accessory: ["#3f3a49"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg]
cassock:
  slot: top
  fills: [bottom]
  words: [clerical collar, dog collar]
  colors: {shirt: ["#45404f", "#463b4b", "#473648"], shoes: ["#3f3a48", "#413645", "#433243"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
toga:
  slot: top
  fills: [bottom]
  words: [chiton]
  colors: {shirt: ["#fbf6ea", "#ddd2cc"], accessory: ["#a8455f"]}
  hides: [bare-chest, bare-hips, bare-foot]
roman_armour:
  slot: top
  fills: [bottom]
  words: [roman armor, legionary armour]
  colors: {shirt: ["#c9414b", "#b33b48"]}
  hides: [bare-chest, bare-hips, bare-foot]
linen_gown:
  slot: top
  fills: [bottom]
  words: [egyptian dress, egyptian robe]
  colors: {shirt: ["#fbf5e4", "#ddd1c7"]}
  hides: [bare-chest, bare-hips, bare-foot]
harem_suit:
  slot: top
  fills: [bottom]
  words: [harem pants, harem trousers]
  colors: {shirt: ["#8a4fb0"], shoes: ["#f2b63c", "#d59d3b", "#bd883a"]}
  hides: [bare-hips, bare-leg, bare-foot]
fish_tail:
  slot: top
  fills: [bottom]
  words: [mermaid tail]
  colors: {shirt: ["#3fb9ab", "#6dc7b7", "#90d2c0"], accessory: ["#b58ae0"]}
  hides: [bare-hips, bare-leg, bare-foot]
bandages:
  slot: top
  fills: [bottom]
  words: [bandaged, wrappings]
  colors: {shirt: ["#f3ecd8", "#d6c9bd", "#beaca6"]}
  hides: [bare-chest, bare-arm, bare-hips, bare-leg, bare-foot]
rags:
  slot: top
  fills: [bottom]
  words: [tatters, torn clothes, ragged clothes, tattered clothes]
  colors: {shirt: ["#9a8f7f", "#8c7c73"]}
  hides: [bare-chest, bare-hips]
fangs:
  slot: accessory
  words: [fanged]
  colors: {accessory: ["#fffefb"]}
bib:
  slot: accessory
  colors: {accessory: ["#a9d9ea"]}
neck_camera:
  slot: accessory
  words: [camera strap]
  colors: {accessory: ["#4c5468"]}
