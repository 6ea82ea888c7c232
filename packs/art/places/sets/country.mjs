// The countryside and its woods.
import { kettle } from "../kit/clutter.mjs";
import { canopy, thicket } from "../kit/features.mjs";
import { bunting, door, fairyLights, lattice, roof } from "../kit/fittings.mjs";
import { barrel, bistroTable, chair, lowBench } from "../kit/furniture.mjs";
import { GREEN, blob, bough, boughs, bush, campfire, distance, fence, fir, flower, flowers, foliage, fronds, hotAirBalloon, lawn, leaf, log, palm, peak, reeds, ridge, rock, sapling, starfield, stump, toadstool, tree, treeline, trunk, verge, wash } from "../kit/nature.mjs";
import { BLUE, CORAL, CREAM, GLASS, GOLD, INK, LEAF, OAK, ORANGE, PINE, PINK, RED, SAGE, SAND, SLATE, STEEL, STONE, TEAL, WALNUT, WHITE, WOOD, clear, dark, pale } from "../kit/palette.mjs";
import { TOP, band, planks, wall } from "../kit/shell.mjs";
import { DESK, OFF, SEAT, WALL, exterior, hang, mark, seated, seatedAt, settle, shadow, spot, stand, surface, tall } from "../kit/stage.mjs";
import { arch, at, box, disc, discOutline, layer, line, mirrored, noted, oval, path, poly, scatter, sized, spread, times, withMirror } from "../kit/svg.mjs";

const hills = (seed) => [
  ridge(-380, 170, "#bfe0c4", seed),
  ridge(-280, 100, "#b0dba0", seed + 1),
  scatter(7, seed, [-900, -290, 900, -260], (x, y, i) => sized(x, y, 0.26 + (i % 3) * 0.05, sapling())),
];

const barn = () => [
  poly(RED, -400, 0, -400, -440, -270, -690, 0, -800, 270, -690, 400, -440, 400, 0),
  line(
    spread(11, -350, 350, (x) => `M${x} -4V${Math.abs(x) > 270 ? -520 : -780 + Math.abs(x) * 0.42}`),
    dark(RED, 0.07),
    5,
  ),
  line("M-430 -400L-276 -696L0 -810L276 -696L430 -400", WHITE, 34),
  disc(0, -690, 56, WHITE),
  disc(0, -690, 42, dark(WALNUT, 0.25)),
  withMirror(at(270, -250, lattice(100, 110))),
  line("M0 -830v-110m-50 40H50l-18 -14m18 14l-18 14", INK, 7),
];

const bale = (w = 200) => [
  shadow(w + 30),
  box(0, 0, w, SEAT, "#f0d283", 20),
  line(`M${-w / 4} -3v${6 - SEAT}M${w / 4} -3v${6 - SEAT}`, OAK, 5),
  line(`M${-w * 0.42} -90h30M-20 -40h44M-14 -84h34M${w * 0.3} -60h26`, "#dfb966", 4),
];

const tractor = () => [
  shadow(520),
  line("M110 -250V-370", INK, 16),
  line("M-190 -240V-440H-30L10 -240", SLATE, 14),
  box(-110, -430, 220, 24, "#7fb58c", 10),
  box(20, -110, 440, 150, "#7fb58c", 30),
  [
    [-130, 120],
    [170, 72],
  ].map(([x, r]) => [disc(x, -r, r, INK), disc(x, -r, r * 0.58, GOLD), disc(x, -r, r * 0.16, INK)]),
];

const sunflower = (h) => [
  line(`M0 0V${-h}`, LEAF, 8),
  leaf(0, -h * 0.4, 56, 80, LEAF),
  leaf(0, -h * 0.55, -56, 80, LEAF),
  blob(0, -h, 40, 40, "#f8d060"),
  disc(0, -h, 23, WALNUT),
];

const sheep = () => [line("M-26 -30V0M26 -30V0", INK, 9), blob(0, -54, 54, 32, WHITE), oval(-58, -62, 18, 22, INK)];

export const farm = exterior(
  "farm",
  {
    name: "Farm",
    about: "A farmyard with a red barn, hay bales, a tractor and fields.",
    keywords:
      "farmyard, barn, barnyard, ranch, stable, stables, pasture, paddock, henhouse, chicken coop, coop, pigsty, orchard, vineyard, cornfield, wheat field, petting zoo, granja, ferme, bauernhof, fazenda, hen house, chicken run, pig pen, pigpen, duck house, dog kennel, sheepfold, sheep pen, cowshed, cow shed, dairy, hayloft, field of corn, field of wheat, corn field, rice field, rice paddy, establo, corral, gallinero, poulailler, basse cour, hühnerstall, sítio, quinta, galinheiro, grapevine, miller's yard | | haystack",
  },
  distance(
    {},
    hills(2),
    path("M60 -250Q400 -400 960 -370V-200H60Z", "#f0dc94"),
    line(
      times(5, (i) => `M${200 + i * 130} -230Q${420 + i * 110} -320 ${620 + i * 90} ${-352 - i * 2}`),
      "#e3c878",
      7,
    ),
    sized(-400, -1180, 0.6, hotAirBalloon(BLUE)),
  ),
  lawn("#e6cf9f"),
  [
    [90, -340, 0.6],
    [230, -352, 0.55],
    [350, -330, 0.62],
  ].map((each) => sized(...each, sheep())),
  at(360, -WALL, fence(1200, PINE, 120)),
  hang(
    "silo",
    -150,
    160,
    -WALL,
    box(0, 0, 200, 640, STEEL),
    box(70, 0, 60, 640, dark(STEEL, 0.06)),
    line(
      spread(5, -110, -550, (y) => `M-98 ${y}H98`),
      dark(STEEL),
      5,
    ),
    arch(0, -636, 220, 112, SLATE),
  ),
  bough(GREEN),
  hang("barn", -620, -310, -WALL, barn()),
  door(-620, -310, dark(RED, 0.1), { braced: true, beyond: "#6b5560", words: "barn" }),
  stand("tractor", 620, OFF, 160, tractor(), spot("mark tractor", -340, 60, 120, 480, { facing: "right", roles: "farmer" })),
  stand("sunflowers", 900, 470, 140, sunflower(420), at(-70, 0, sunflower(320))),
  seatedAt("barrel", -60, 130, 100, {
    width: 190,
    art: [barrel(DESK)],
    chair: bale(),
    called: "bale",
    left: { words: "hay, hay bale" },
    right: { words: "hay, hay bale" },
  }),
  mark("fence", 260, 400, 140),
  verge(),
);

const pond = (w) => [
  oval(0, 0, w / 2 + 22, 66, "#c9dcae"),
  oval(0, 0, w / 2, 54, "#9fd5e3"),
  line(`M${-w * 0.3} 10h70M${w * 0.05} 28h90M${w * 0.14} -22h60`, GLASS, 5),
  [
    [-0.14, -14],
    [0.3, 6],
  ].map(([k, y]) => oval(w * k, y, 42, 12, LEAF)),
  at(-w * 0.14, -16, fronds(40, PINK, 5, 60, 0.3)),
  at(w * 0.45, -16, reeds()),
  at(-w * 0.46, -10, reeds()),
];

export const garden = exterior(
  "garden",
  {
    name: "Garden",
    about: "A back garden with a pond, a table, flower beds and the door of the house.",
    keywords:
      "backyard, back yard, back garden, yard, lawn, patio, flower bed, vegetable patch, allotment, greenhouse, barbecue, terrace, jardín, jardin, garten, jardim, beanstalk, vegetable garden, rose garden, flower garden, compost heap, garden path, cabbage patch, pumpkin patch, flowerbed, bird feeder, bird table, birdbath, spider's web, spider web, huerto, potager, quintal, horta, back porch | patch, leaf, flower, flowers, bush | flowerpot, flower pot, compost bin, picnic table",
  },
  distance({ sun: [60, -840] }, treeline(-480, 130, "#b5d9b5", 2)),
  lawn(),
  wall("#ecd9b8", planks, -450),
  band(-464, -446, WOOD),
  tall(boughs(GREEN)),
  hang(
    "house",
    -800,
    -500,
    -WALL,
    box(0, 0, 620, 1120, "#f5d9b8"),
    box(296, 0, 28, 1120, "#e9c8a8"),
    at(0, -1120, box(150, -120, 80, 240, CORAL), roof(620, 280, "#d98f80")),
    at(70, -820, lattice(150, 190, TEAL)),
  ),
  door(-740, -440, TEAL, { glazed: true, words: "house, back door, front door" }),
  stand("apple tree", 790, 460, 178, tree(GREEN, 760, RED), spot("mark tree", -170, 50, 120, 700, { facing: "right" })),
  stand("hedge", 190, 170, 176, bush(GREEN, PINK), at(230, 0, sunflower(380)), at(310, 0, sunflower(300))),
  at(480, -165, flowers(12, 800, 2)),
  hang("pond", 520, 300, -100, pond(520)),
  fairyLights(-490, 640, -840, 90),
  seatedAt("table", -230, -230, 90, { width: 230, art: bistroTable(230, TEAL, sized(0, 0, 0.8, kettle(GOLD))), chair: chair(CORAL, SLATE) }),
  mark("pond", 190, 80, 60, { facing: "right", roles: "gardener", words: "water" }),
  verge(),
);

const mirroredBough = (colour) => hang("boughs", -60, 130, 60, mirrored(boughs(colour)));

const stream = () => [
  ridge(-330, 26, "#8fcde0", 1, { waves: 4 }),
  ridge(-270, 20, "#a3d9e6", 2, { waves: 5 }),
  line(
    scatter(12, 3, [-920, -310, 880, -220], (x, y) => `M${x} ${y}q14 -9 28 0t28 0`),
    "#e3f5f5",
    4,
  ),
];

const footbridge = () => [
  path("M-300 0Q0 -250 300 0H190Q0 -160 -190 0Z", "#d3c8c0"),
  line(["M-300 -70Q0 -320 300 -70", spread(7, -270, 270, (x) => `M${x} ${-125 * (1 - (x / 300) ** 2)}v-70`)], WOOD, 10),
];

export const river = exterior(
  "river",
  {
    name: "River",
    about: "A grassy bank with reeds, a footbridge and a waterfall in the hills.",
    ambience: "stream",
    keywords:
      "riverbank, river bank, riverside, stream, brook, creek, waterfall, bridge, canal, fishing, dam, río, rivière, fluss, rio, troll bridge, stepping stones, ford, rapids, bank of a river, riverbed, ribera, orilla del río, arroyo, ruisseau, bach, riacho, puente, pont, brücke, ponte | | water cycle",
  },
  distance(
    { sun: [-120, -860] },
    tall(peak(120, -340, 1500, 1000, "#c9daea")),
    peak(430, -340, 1200, 600, "#b4cbe0"),
    ridge(-420, 150, "#b7dfbf", 2),
    at(
      420,
      -330,
      rock(520, 300, "#c3c3cc").slice(1),
      box(0, 0, 110, 300, "#cdeef3"),
      line("M-28 -270v150M6 -220v170M32 -284v120", WHITE, 7),
      blob(0, -6, 90, 24, WHITE),
      at(-210, -40, foliage(0, 0, 90, 56, "#98cb98")),
      at(220, -50, foliage(0, 0, 110, 66, "#98cb98")),
    ),
    scatter(6, 2, [-920, -350, 60, -330], (x, y) => sized(x, y, 0.3, fir("#8fc4a0"))),
  ),
  stream(),
  hang("bridge", -250, -190, -232, footbridge()),
  lawn(),
  stand("tree", -810, -520, 165, tree(GREEN, 700), spot("mark tree", 190, 50, 120, 700, { facing: "left" })),
  mirroredBough(GREEN),
  [
    [130, 100],
    [700, 460],
    [860, OFF],
  ].map(([x, narrow]) => hang("reeds", x, narrow, -170, reeds(), at(50, 8, reeds()))),
  settle("log", 480, 230, 100, log()),
  stand("rock", -380, -260, 110, rock(200, 170), surface("rock", 130, 170)),
  mark("water", 0, -40, 140, { words: "river, bank, bridge, lake, stream", roles: "fisherman, angler" }),
  verge(),
);

const cottage = (w, h, colour, thatch) => [
  box(0, 0, w, h, colour),
  line(
    `M${8 - w / 2} 0V${-h}M${w / 2 - 8} 0V${-h}M${-w / 2} ${-h * 0.58}h${w}M${-w / 2} ${-h * 0.58}l${w * 0.22} ${-h * 0.4}M${w / 2} ${-h * 0.58}l${-w * 0.22} ${-h * 0.4}`,
    OAK,
    16,
  ),
  at(0, -h, roof(w, w * 0.5, thatch)),
  at(0, -h * 0.68, lattice(w * 0.2, h * 0.2)),
];

const well = () => [
  shadow(320),
  line("M-110 -150V-440M110 -150V-440M-110 -350H110", OAK, 16),
  line("M0 -350v80", SAND, 5),
  box(0, -226, 54, 50, WOOD, 6),
  at(0, -430, roof(220, 100, CORAL)),
  box(0, 0, 270, 170, STONE, 14),
  line("M-130 -58H130M-130 -112H130M-50 -4v-54M60 -4v-54M0 -58v-54M-90 -58v-54M90 -58v-54", dark(STONE), 4),
  box(0, -160, 294, 26, pale(STONE), 12),
];

const turret = (x, h) => [box(x, 0, 90, h, "#dcd8e8"), poly(BLUE, x - 60, -h, x, -h - 130, x + 60, -h), arch(x, 80 - h, 22, 44, SLATE)];

export const village = exterior(
  "village",
  {
    name: "Village",
    about: "Thatched cottages round a well, below a castle on a hill.",
    keywords:
      "hamlet, village square, village green, settlement, huts, well, courtyard, castle gate, medieval, fairy tale, pueblo, aldea, dorf, aldeia, colonial town, medieval town, medieval village, viking village, old town, mill yard, windmill, medieval city, medieval street, medieval suburb, medieval alley, castle walls, castle courtyard, drawbridge, city gates, city walls, vila, dorfplatz, tournament ground, joust, jousting, knight's tournament, archery contest | realm, colonial, middle ages",
  },
  distance(
    { sun: [-260, -880] },
    tall(peak(-100, -200, 1800, 1250, "#ccd9ef")),
    path("M-620 -200Q-200 -360 -20 -560Q130 -640 280 -560Q460 -360 900 -200Z", "#bfe0c4"),
    sized(130, -580, 0.8, box(0, 0, 260, 150, "#d0cce0"), turret(0, 360), turret(-130, 220), turret(130, 250), arch(0, 0, 56, 84, SLATE)),
    line("M130 -576q-120 60 -10 110t-60 150", "#e9e6c4", 22),
    ridge(-280, 90, "#b0dba0", 3),
  ),
  lawn("#e3d3ac"),
  hang("cottage", -170, OFF, -215, sized(0, 0, 0.55, cottage(460, 520, "#f6e0d0", "#d9b878"), arch(0, 0, 130, 250, TEAL))),
  hang("cottage", 760, 560, -WALL, cottage(480, 660, "#f3e6c8", "#d98f80"), at(0, -150, lattice(150, 150, SAGE))),
  hang("cottage", -730, -460, -WALL, cottage(520, 1040, CREAM, "#e6c684")),
  door(-730, -460, WOOD, { arched: true, frame: OAK, words: "cottage, house, hut" }),
  bunting(-470, 520, -640, 70),
  stand("well", 330, 290, 150, well(), surface("well", 290, 186, { station: "square" })),
  stand("barrel", 560, OFF, 150, barrel(190)),
  settle("bench", -230, -120, 110, lowBench(WOOD, 460)),
  mark("square", 90, 130, 70, { facing: "right", roles: "chief, mayor, elder" }),
  verge(),
);

const sunbeams = () =>
  layer(
    "by day",
    [-420, 60].map((x) => poly(clear("#fffbd6", 0.16), x, -1500, x + 120, -1500, x + 520, -160, x + 260, -160)),
  );

export const forest = exterior(
  "forest",
  {
    name: "Forest",
    about: "A glade among tall trees, with a log, a stump and a small door in an oak.",
    keywords:
      "woods, wood, woodland, glade, clearing, grove, thicket, oak tree, hollow tree, forest path, bosque, forêt, wald, floresta, hollow log, fallen log, undergrowth, hedgerow, under a tree, big tree, apple tree, forest floor, tree stump, mata, lichtung, clairière | tree, trees, trail, wilderness, nature, hedge, oak, pine, willow, beech, maple, elm, árbol, arbre, baum, árvore",
  },
  layer(
    "distance",
    layer("sky", wash("#a9dcd0", "#eef5d6", TOP, -200, 5)),
    layer("by night", starfield(30, [-950, -950, 950, -500])),
    thicket(11, 2, 44, "#c0ddc0"),
    treeline(-330, 110, "#b5d9b0", 2),
    thicket(7, 5, 66, "#a5c4a6"),
    treeline(-230, 80, "#98cb98", 4),
  ),
  sunbeams(),
  lawn("#dcd3a0", "#92c882"),
  stand("tree", 330, OFF, 185, trunk(100, 1900, "#b08f78")),
  stand(
    "tree",
    800,
    490,
    165,
    shadow(380),
    trunk(190, 1900),
    oval(10, -620, 34, 48, dark(WALNUT, 0.3)),
    spot("mark tree", -230, 50, 120, 700, { facing: "right" }),
  ),
  hang("oak", -770, -460, -WALL, shadow(620), trunk(380, 1600)),
  door(-770, -460, SAGE, { arched: true, frame: "#8f6c5c", beyond: "#6b5560" }),
  noted(
    "canopy",
    { depth: 150 },
    tall(canopy(-1720, "#63ad84", 2), canopy(-1500, "#69b383", 5), canopy(-1280, "#70b982", 3)),
    canopy(-1040, GREEN, 4),
  ),
  stand("bush", -400, OFF, 170, bush("#70b982", RED)),
  stand("ferns", 560, 330, 160, layer("ambient sway", fronds(190, LEAF)), at(-120, 10, toadstool()), sized(-180, 14, 0.6, toadstool(ORANGE))),
  layer(
    "by night",
    path(
      scatter(16, 3, [-860, -760, 860, -260], (x, y) => discOutline(x, y, 5)),
      "#f6f3a0",
    ),
  ),
  settle("log", -190, -130, 110, log()),
  stand("stump", 260, 280, 105, stump(150, 200), surface("stump", 150, 200)),
  verge(),
);

const tent = (colour) => [
  shadow(700),
  line("M-300 -40L-400 0M300 -40L400 0", SAND, 4),
  poly(colour, -330, 0, 0, -560, 330, 0),
  poly(dark(colour, 0.08), 0, -560, 330, 0, 200, 0),
  path("M0 -440Q-20 -160 -140 0H140Q20 -160 0 -440Z", dark(colour, 0.45)),
  path("M0 -440Q-20 -160 -140 0L-170 -110Q-60 -220 0 -440Z", pale(colour)),
  line("M-24 -600L20 -526M24 -600L-20 -526", WALNUT, 10),
];

export const campsite = exterior(
  "campsite",
  {
    name: "Campsite",
    about: "A tent and a camp fire among firs.",
    ambience: "fire",
    keywords: "camp, camping, campground, campfire, camp fire, bonfire, tent, summer camp, base camp, campamento, army camp, military camp | | trench, trenches, boot camp",
  },
  distance(
    { sun: [420, -860] },
    tall(peak(0, -260, 1700, 1200, "#ccd7ee")),
    peak(-120, -260, 1300, 660, "#b4c3e3"),
    peak(560, -260, 900, 440, "#c3d0ea"),
    ridge(-280, 70, "#a9d2b4", 2),
    scatter(13, 2, [-960, -250, 960, -220], (x, y, i) => sized(x, y, 0.3 + (i % 3) * 0.06, fir("#8fc0a6"))),
  ),
  lawn("#e0d0a0", "#98cb84"),
  stand("fir", -860, -540, 182, sized(0, 0, 1.9, fir())),
  stand("fir", 850, 520, 176, sized(0, 0, 2.1, fir()), spot("mark tree", -220, 50, 120, 700, { facing: "right" })),
  stand("tent", -520, -270, 165, tent(ORANGE), spot("mark tent", 0, 20, 160, 440, { facing: "right" })),
  stand("fire", 170, 90, 85, campfire(), spot("mark fire", -200, 70, 120, 200, { facing: "right", words: "campfire" })),
  seated("stump", -110, -170, 95, "right", stump()),
  seated("log", 470, 350, 95, "left", log(260)),
  verge(),
);

const vine = (h) => [
  line(`M0 0${times(Math.round(h / 200), () => "q22 50 0 100t0 100").join("")}`, "#5a9f7c", 8),
  times(Math.round(h / 110), (i) => leaf(0, 70 + i * 104, i % 2 ? 120 : -120, 58, "#79bd88", 0.4)),
];

export const jungle = exterior(
  "jungle",
  {
    name: "Jungle",
    about: "Palms, vines and great leaves round an old stone temple.",
    keywords: "rainforest, rain forest, tropical forest, amazon, tropics, ruins, lost temple, selva, dschungel, aztec city, aztec temple, mayan city, mayan temple, maya temple, inca city, machu picchu, bamboo forest | aztec, mayan, inca",
  },
  layer(
    "distance",
    layer("sky", wash("#9fd8c8", "#e9f5d0", TOP, -200, 5)),
    layer("by night", starfield(24, [-700, -950, 700, -560])),
    thicket(8, 3, 50, "#b4dab8"),
    at(
      60,
      -220,
      times(5, (i) => box(0, -i * 90, 760 - i * 130, 92, i % 2 ? "#bfcdb9" : "#b4c4b2", 6)),
      box(0, 0, 110, 450, "#d0dbc6"),
      box(0, -450, 150, 110, "#bfcdb9"),
      arch(0, -450, 56, 80, "#8aa39a"),
    ),
    treeline(-250, 84, "#8fc99a", 4),
  ),
  sunbeams(),
  lawn("#d3c596", "#86c283"),
  tall(canopy(-1720, "#56a482", 2), canopy(-1480, "#63ad84", 3)),
  [
    [-420, -250, 1150],
    [470, 300, 1040],
  ].map(([x, narrow, h]) => hang("vine", x, narrow, -1760, vine(h))),
  stand("palm", -830, -500, 176, palm(900, 130), spot("mark tree", 190, 50, 120, 700, { facing: "left", words: "palm" })),
  stand("palm", 860, 520, 176, palm(1000, -150)),
  [
    [-620, -400],
    [660, 420],
  ].map(([x, narrow]) =>
    stand("leaves", x, narrow, 160, fronds(320, "#63b384", 7, 66, 0.3), layer("ambient sway", sized(0, 0, 2, flower(CORAL, 60)))),
  ),
  settle("log", -170, -130, 105, log()),
  stand("rock", 290, 250, 110, rock(200, 170, "#b4c0b4"), surface("rock", 130, 170)),
  verge("#5aab84"),
);
