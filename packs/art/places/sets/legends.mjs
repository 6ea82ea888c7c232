// Long ago, far away, or after dark.
import { bottle, candle, dish, flask, globe, jar, kettle, mug, pile, retort, row, seedling, trailingPlant, vase } from "../kit/clutter.mjs";
import { amphora, canopy, chandelier, cobweb, elephant, giraffe, thicket } from "../kit/features.mjs";
import { casement, clock, countryView, door, picture, plate, shelf, skyView, star, writing } from "../kit/fittings.mjs";
import { armchair, barrel, bedstead, bench, bookcase, chair, clothedTable, crate, stool, table } from "../kit/furniture.mjs";
import { birds, blob, bough, crescent, distance, flame, flowers, foliage, fronds, lawn, log, palm, peak, pebbles, reeds, ridge, rock, starfield, stump, toadstool, treeline, trunk, tufts, verge, wash } from "../kit/nature.mjs";
import { BLUE, BRIGHTS, CORAL, CREAM, GLASS, GOLD, INK, LEAF, LILAC, LIME, MINT, OAK, ORANGE, PINE, PINK, RED, SAGE, SAND, SLATE, STONE, TEAL, WALNUT, WHITE, WOOD, clear, dark, pale } from "../kit/palette.mjs";
import { CEILING, TOP, attic, band, boards, column, dado, flags, floor, panels, paving, planks, rug, stones, stripes, wall } from "../kit/shell.mjs";
import { DESK, OFF, SEAT, WALL, exterior, hang, interior, mark, nearby, seated, seatedAt, servedAt, settle, shadow, spot, stand, surface, tall } from "../kit/stage.mjs";
import { arch, at, box, cycle, disc, discOutline, grid, layer, line, mirrored, noted, oval, path, poly, scatter, sized, spread, times, turned, withMirror } from "../kit/svg.mjs";

const acacia = (h) => [
  shadow(260),
  line(`M0 0Q10 ${-h * 0.4} -20 ${-h * 0.55}L-150 ${-h}M-10 ${-h * 0.5}Q90 ${-h * 0.7} 170 ${-h}M40 ${-h * 0.62}L10 ${-h}`, "#a98068", h / 22),
  foliage(-150, -h - 20, 210, 52, "#a3bf78"),
  foliage(170, -h - 30, 220, 54, "#a3bf78"),
  foliage(10, -h - 90, 240, 56, "#a3bf78"),
];

export const savanna = exterior(
  "savanna",
  {
    name: "Savanna",
    about: "Golden grass and flat-topped trees, with a water hole and a far mountain.",
    keywords: "savannah, safari, serengeti, african plains, plains, veld, watering hole, water hole, waterhole, sabana, savane, dry plain, grassy plain, open plain, steppe | africa",
  },
  distance(
    { sun: [-200, -820] },
    tall(peak(60, -280, 2200, 1150, "#cfd3ea")),
    peak(260, -280, 1700, 470, "#c3c6e3"),
    ridge(-310, 50, "#e3d9a0", 2),
    [-520, -120, 560].map((x, i) => sized(x, -300, 0.2 + i * 0.03, acacia(600).slice(1))),
    sized(130, -290, 0.24, giraffe()),
    sized(-340, -280, 0.26, elephant("#c0c0d0")),
    birds(-480, -700),
  ),
  ridge(-230, 30, "#ecd690", 3),
  ridge(-120, 24, "#e6c980", 4),
  ridge(-50, 20, "#efd6a0", 1),
  tufts(26, [-940, -220, 940, 400], "#cfb56f"),
  hang("water", 420, 240, -160, oval(0, 0, 290, 42, "#d9bd84"), oval(0, 0, 260, 32, "#a3d6e0"), line("M-120 4h80M60 -8h70", GLASS, 5)),
  stand("tree", -740, -440, 170, acacia(860), spot("mark tree", 190, 50, 120, 700, { facing: "left" })),
  stand("boulder", 860, OFF, 165, rock(420, 300, "#d3b49c"), at(-210, 0, fronds(150, "#c4b870", 7, 40, 0.06))),
  seated("rock", -300, -230, 100, "right", rock(220, SEAT, "#d3b49c")),
  seated("rock", 560, 340, 80, "left", rock(220, SEAT, "#d3b49c")),
  mark("water", 130, 40, 120, { facing: "right", words: "water hole, watering hole" }),
  [-900, 900].map((x) => nearby(x, fronds(220, "#c4b060", 9, 50, 0.06))),
);

const pyramid = (w, h) => [
  poly("#f0d09c", -w / 2, 0, 0, -h, w / 2, 0),
  poly("#dfb788", -w / 2, 0, 0, -h, -w * 0.16, 0),
  line(
    spread(6, 0.12, 0.82, (k) => `M${-w * 0.16 * (1 - k)} ${-h * k}H${(w / 2) * (1 - k) - 6}`),
    "#e6c08f",
    4,
  ),
];
const glyphs = (count) =>
  line(
    times(count, (i) => `M0 ${-110 - i * 100}` + cycle(["m-26 0q26 -30 52 0q-26 26 -52 0m24 -2h4", "m-26 0l13 -16l13 16l13 -16l13 16", "m0 22v-34m-20 8h40m-20 -8q-22 -30 0 -30t0 30"], i)),
    OAK,
    7,
  );
const block = (w, h, colour) => [shadow(w + 30), box(0, 0, w, h, colour, 8), box(-w * 0.38, 0, w * 0.24, h, dark(colour, 0.07), 8)];

export const pyramids = exterior(
  "pyramids",
  {
    name: "Pyramids",
    about: "Pyramids beyond the Nile, with an obelisk and palms.",
    solids: "sand",
    ambience: "wind",
    keywords: "pyramid, egypt, ancient egypt, giza, nile, sphinx, egipto, égypte, ägypten",
  },
  distance({ sun: [-380, -850] }, tall(at(40, -280, pyramid(1900, 1100))), at(-260, -280, pyramid(700, 380)), at(240, -280, pyramid(1060, 600)), ridge(-290, 30, "#f3d9a8", 2), ridge(-240, 12, "#9fd3e0", 1, { waves: 5 })),
  ridge(-190, 24, "#f6dfae", 3),
  ridge(-60, 30, "#fae8bf", 6),
  pebbles(10, [-900, -120, 900, 380], "#eed29f"),
  stand("palm", -850, -520, 172, palm(820, 120)),
  stand("reeds", -600, OFF, 176, reeds()),
  stand("obelisk", 780, 460, 160, shadow(260), poly("#ecc9a0", -76, 0, -50, -800, 0, -880, 50, -800, 76, 0), poly(GOLD, -50, -800, 0, -880, 50, -800), glyphs(7), box(0, 0, 210, 56, "#dfb78f", 6)),
  seated("block", -330, -250, 100, "right", block(200, SEAT, "#e6bf94"), { words: "stone" }),
  seated("block", 380, 220, 100, "left", block(200, SEAT, "#e6bf94"), { words: "stone" }),
);

const MARBLE = "#f6efe3";
const fluted = (h, w = 100) => [column(MARBLE, h, w), line(`M${-w * 0.25} -66V${56 - h}M0 -66V${56 - h}`, dark(MARBLE, 0.07), 5)];
const portico = (w, h) => [
  box(0, 0, w - 60, h, "#d3c6c0"),
  spread(6, 60 - w / 2, w / 2 - 60, (x) => at(x, -50, fluted(h - 50, 64))),
  times(3, (i) => box(0, -i * 20, w + 80 - i * 40, 21, i % 2 ? MARBLE : dark(MARBLE, 0.05))),
  box(0, -h, w + 20, 50, MARBLE),
  poly(MARBLE, -w / 2 - 40, -h - 48, 0, -h - 210, w / 2 + 40, -h - 48),
  poly("#e3b9a8", -w * 0.36, -h - 68, 0, -h - 178, w * 0.36, -h - 68),
  disc(0, -h - 112, 26, GOLD),
];
const cypress = (h) => path(`M0 0C${-h * 0.24} ${-h * 0.1} ${-h * 0.1} ${-h * 0.7} 0 ${-h}C${h * 0.1} ${-h * 0.7} ${h * 0.24} ${-h * 0.1} 0 0Z`, "#86b596");

export const forum = exterior(
  "forum",
  {
    name: "Forum",
    about: "Marble columns and a temple of ancient Greece or Rome.",
    solids: "stone",
    keywords: "ancient rome, ancient greece, roman forum, roman empire, roman senate, agora, acropolis, parthenon, colosseum, olympus, mount olympus, greek temple, roman temple, sparta, troy, pompeii, roman bath, roman villa, roman street, roman market, roman camp, amphitheatre, amphitheater | rome, athens, greece | temple, babylon, mesopotamia, carthage, alexandria",
  },
  distance({ sun: [560, -850] }, tall(peak(0, -260, 1900, 1250, "#ccd9ef")), ridge(-400, 150, "#c4dcc0", 2), [-620, -520, 540, 640].map((x, i) => at(x, -220, cypress(380 + (i % 2) * 110))), at(0, -210, portico(860, 480))),
  band(-214, -WALL, "#dfd3c0"),
  paving("#ecdfc9", flags),
  stand("column", -850, -500, 165, shadow(220), fluted(980, 120), at(0, -980, trailingPlant(CORAL))),
  stand("column", 860, 500, 165, shadow(220), fluted(980, 120), at(0, -980, trailingPlant(CORAL))),
  stand("plinth", 590, 320, 130, shadow(170), fluted(DESK, 100), at(0, -DESK, amphora()), surface("plinth", 140, DESK)),
  settle("bench", -330, -170, 110, [shadow(520), withMirror(box(170, 0, 70, 104, dark(MARBLE, 0.1), 8)), box(0, -98, 500, 30, MARBLE, 8)]),
  mark("steps", 170, 130, 120, { facing: "left", roles: "emperor, senator, philosopher" }),
);

export const volcano = exterior(
  "volcano",
  {
    name: "Volcano",
    about: "A smoking volcano over ferns, palms and a nest of great eggs.",
    solids: "stone",
    keywords: "prehistoric, prehistory, jurassic, cretaceous, dinosaur, dinosaurs, lava, crater, volcán, volcan, vulkan, hell, underworld, inferno",
  },
  distance(
    { sun: [-520, -860] },
    layer("cloud", [0, 1, 2, 3].map((i) => blob(170 + i * 46 - (i % 2) * 90, -900 - i * 190, 90 + i * 50, 56 + i * 26, "#e3dfe6"))),
    peak(-560, -240, 1000, 380, "#c6c9e3", null),
    path("M-480 -240Q-60 -420 50 -800H250Q360 -420 800 -240Z", "#b5a3b8"),
    path("M-480 -240Q-60 -420 50 -800H100Q60 -420 -80 -240Z", "#a794ae"),
    layer("glow", path("M50 -800q100 -26 200 0l22 70q-24 40 -40 -6q-4 130 -34 130t-26 -120q-20 50 -44 0q-14 80 -42 70t-12 -76q-20 30 -44 2Z", "#f5996f")),
    treeline(-260, 70, "#9fcfa4", 3),
  ),
  lawn("#d9c49c", "#a3c984"),
  stand("palm", -850, -520, 172, palm(820, 130), spot("mark tree", 190, 50, 120, 700, { facing: "left" })),
  stand("ferns", 840, 500, 165, fronds(420, "#63b384", 9, 66, 0.16)),
  stand("ferns", -580, OFF, 165, fronds(220, "#79bd88", 7, 66, 0.2)),
  stand("nest", 600, OFF, 120, [-46, 46, 0].map((x) => [oval(x, -66, 40, 54, x ? CREAM : WHITE), disc(x + 10, -84, 9, MINT)]), path("M-120 -50H120Q110 0 60 0H-60Q-110 0 -120 -50Z", WOOD)),
  seated("rock", -300, -230, 100, "right", rock(220, SEAT)),
  seated("rock", 300, 250, 100, "left", rock(220, SEAT)),
  verge("#5aab84"),
);

const lilyPad = (r) => path(`M0 0L${r} ${-r * 0.08}A${r} ${r * 0.3} 0 1 0 ${r * 0.9} ${r * 0.13}Z`, LEAF);
const willow = (colour) => [
  shadow(300),
  trunk(110, 900),
  foliage(40, -960, 330, 150, colour),
  line(
    spread(11, -250, 350, (x, i) => `M${x} -900q16 120 0 ${200 + ((i * 53) % 130)}`),
    colour,
    24,
  ),
];
const stillWater = (colour) => [
  ridge(-400, 14, pale(colour, 0.2), 1, { waves: 4 }),
  ridge(-330, 16, colour, 2, { waves: 5 }),
  line(
    scatter(10, 3, [-920, -390, 860, -220], (x, y) => `M${x} ${y}h70`),
    pale(colour, 0.6),
    4,
  ),
  scatter(8, 5, [-760, -370, 800, -240], (x, y, i) => at(x, y, lilyPad(46 + (y + 370) * 0.26), i % 3 === 0 && fronds(44, PINK, 5, 60, 0.3))),
];
const rushes = () =>
  [
    [-560, OFF],
    [700, 420],
    [860, OFF],
  ].map(([x, narrow]) => hang("reeds", x, narrow, -170, sized(0, 0, 2, reeds()), sized(80, 10, 1.4, reeds())));

export const pond = exterior(
  "pond",
  {
    name: "Pond",
    about: "Lily pads and bulrushes under a willow.",
    ambience: "stream",
    keywords: "lily pad, lily pond, millpond, mill pond, frog pond, lagoon, lake, lakeside, lakeshore, estanque, lago, étang, lac, teich, lagoa, charca, mare aux canards, weiher | | puddle",
  },
  distance({ horizon: -400, sun: [240, -850] }, tall(peak(-40, -400, 1700, 950, "#ccdcec")), ridge(-520, 110, "#bfe0c4", 2), treeline(-440, 64, "#a3d1a4", 4), birds(-160, -760)),
  stillWater("#9fd5e3"),
  lawn(),
  rushes(),
  stand("willow", -820, -500, 168, willow("#9ccb84"), spot("mark tree", 210, 50, 120, 600, { facing: "left", words: "willow" })),
  bough("#9ccb84"),
  seated("rock", -300, -220, 100, "right", rock(220, SEAT)),
  seated("log", 380, 240, 100, "left", log(280)),
  mark("water", 30, 10, 140, { words: "pond, lake, bank, lily pad", roles: "fisherman, angler" }),
  verge(),
);

const bareTree = (h, colour) => [
  trunk(110, h * 0.6, colour),
  line(`M0 ${-h * 0.55}q-30 ${-h * 0.2} -170 ${-h * 0.26}l-50 -90M0 ${-h * 0.55}q20 ${-h * 0.25} 130 ${-h * 0.3}l90 -20M0 ${-h * 0.55}q-10 ${-h * 0.3} 20 ${-h * 0.45}`, colour, 34),
  line(`M-110 ${-h * 0.78}l10 -120M110 ${-h * 0.84}l30 -110M10 ${-h * 0.9}l-60 -80M30 ${-h * 0.42}q110 -10 170 -100`, colour, 15),
];
const mist = (y) => scatter(5, 3, [-900, y - 40, 900, y + 40], (x, level) => box(x, level, 460, 44, clear("#ffffff", 0.22), 22));

export const swamp = exterior(
  "swamp",
  {
    name: "Swamp",
    about: "Green water and mist among mossy trees.",
    ambience: "crickets",
    keywords: "marsh, marshes, bog, bayou, wetland, wetlands, mire, fen, mangrove, everglades, pantano, marais, sumpf",
  },
  layer("distance", layer("sky", wash("#9fc4b4", "#dfe9c8", TOP, -380, 5)), thicket(9, 4, 50, "#b0c9b0"), treeline(-450, 80, "#a0c0a0", 2)),
  stillWater("#9cc0a0"),
  mist(-430),
  lawn("#bfb48c", "#93b57c"),
  rushes(),
  [
    [-820, -500],
    [900, 560],
  ].map(([x, narrow]) => stand("tree", x, narrow, 170, shadow(380), trunk(190, 1900, "#94806f"))),
  noted("canopy", { depth: 150 }, tall(canopy(-1700, "#6a9c7c", 2), canopy(-1380, "#72a37e", 5)), line(scatter(16, 2, [-940, 90, 940, 260], (x, h) => `M${x} -980v${h}`), "#9fbf94", 16), canopy(-1060, "#7cab80", 4)),
  stand("toadstools", 520, OFF, 150, toadstool(LILAC), sized(70, 10, 0.6, toadstool(ORANGE))),
  settle("log", -150, -110, 105, log()),
  stand("stump", 320, 290, 105, stump(150, 200), surface("stump", 150, 200)),
  verge("#6a9c7c"),
);

const headstone = (w, h, colour) => [shadow(w + 40), arch(0, 0, w, h, colour), writing(-w * 0.26, -h * 0.62, w * 0.54, 3, dark(colour), h * 0.13), box(0, 0, w + 30, 22, dark(colour, 0.07), 5)];
const oldHouse = (colour) => [
  box(0, 0, 460, 300, colour),
  poly(dark(colour), -260, -300, -170, -420, 170, -420, 260, -300),
  box(-90, 0, 150, 520, colour),
  poly(dark(colour), -190, -520, -90, -700, 10, -520),
  [
    [-90, -420],
    [-90, -190],
    [60, -170],
    [160, -170],
  ].map(([x, y]) => [arch(x, y, 50, 80, pale(colour)), layer("lamplight", arch(x, y, 50, 80, "#ffe29a"))]),
];

export const graveyard = exterior(
  "graveyard",
  {
    name: "Graveyard",
    about: "Headstones and a bare tree, below an old house on a hill.",
    solids: "stone",
    ambience: "wind",
    keywords: "cemetery, churchyard, grave, graveside, burial ground, halloween, cementerio, cimetière, friedhof, cemitério",
  },
  distance({ sun: [-200, -840] }, tall(peak(60, -240, 1800, 1200, "#cfd0e6", null)), path("M-300 -200Q160 -300 240 -430H560Q660 -300 960 -250V-200Z", "#b9c9bc"), sized(400, -420, 0.7, oldHouse("#a9a3c4")), ridge(-270, 60, "#aec9a8", 3), birds(-440, -720)),
  line(["M-960 -340H960M-960 -220H960", spread(40, -950, 950, (x) => `M${x} -380V-190`)], "#8f93ad", 6),
  lawn("#cfc9b8", "#a0c08f"),
  stand("tree", -780, -470, 170, shadow(300), bareTree(1050, "#8f7a78"), spot("mark tree", 190, 50, 120, 600, { facing: "left" })),
  stand("headstone", -480, OFF, 160, turned(0, 0, -5, headstone(130, 200, STONE))),
  stand("headstone", 820, OFF, 160, turned(0, 0, 4, headstone(150, 250, "#b5b7c9"))),
  stand("headstone", 520, 380, 120, headstone(190, 290, "#cfc9d0"), at(-50, 14, flowers(3, 80)), spot("mark grave", -250, 50, 120, 480, { facing: "right", words: "headstone, gravestone, tombstone" })),
  settle("bench", -150, -160, 125, bench(STONE, INK, 470)),
  verge("#7fa88c"),
);

const ancestor = (w, h) => [box(0, 0, w, h, "#8f86ad"), arch(0, 0, w * 0.74, h * 0.4, INK), oval(0, -h * 0.6, w * 0.22, h * 0.2, "#d9d3db"), withMirror(disc(w * 0.08, -h * 0.62, 4, INK))];
const longcase = () => [shadow(190), box(0, 0, 150, 600, WALNUT, 8), arch(0, -560, 180, 200, WALNUT), at(0, -660, clock(62, GOLD)), box(0, -150, 84, 380, dark(WALNUT, 0.3), 30), line("M0 -520V-250", GOLD, 6), disc(0, -236, 28, GOLD)];

export const hauntedHouse = interior(
  "haunted_house",
  {
    name: "Haunted house",
    about: "A dim hall with cobwebs, crooked portraits and a tall clock.",
    ambience: "wind",
    keywords: "haunted, haunted mansion, haunted castle, spooky house, creepy house, abandoned house, old mansion, vampire's castle, dracula's castle, casa encantada | | crypt, manor",
    outside: "graveyard",
  },
  wall("#9489b0", stripes),
  dado("#7f7499", panels, 230),
  attic("#857aa3", at(-300, 0, crate(260, 160, OAK)), at(60, 0, path("M-110 0Q-120 -300 0 -300T110 0l-44 -26l-44 26l-44 -26l-44 26Z", "#e6e3ee"), withMirror(oval(32, -200, 12, 20, INK))), at(360, 0, barrel())),
  floor("#9c8590", boards, INK),
  rug(-40, 1100, "#a9687c"),
  door(-800, -460, WALNUT, { arched: true, frame: INK, beyond: "#4a4058" }),
  hang("window", 330, 300, -470, casement(260, 440, (w) => sized(w * 0.1, 0, 0.26, bareTree(1000, "#8f86ad")), { arched: true, rows: 3, frame: INK, curtains: "#a9687c" })),
  hang("portrait", -430, -170, -560, turned(0, 0, -6, picture(190, 250, ancestor, GOLD))),
  hang("portrait", -130, OFF, -620, turned(0, 0, 5, picture(140, 180, ancestor, OAK))),
  hang("chandelier", 0, 40, -900, chandelier(140)),
  hang("cobweb", -960, -540, -1024, cobweb(300)),
  hang("cobweb", 960, 540, -1024, mirrored(cobweb(340))),
  stand("clock", 780, OFF, 165, longcase(), spot("mark clock", -200, 40, 120, 480, { facing: "right" })),
  seatedAt("table", -130, -40, 90, { width: 280, art: table(280, WALNUT, withMirror(at(26, 0, candle()))), chair: chair("#a9687c", INK) }),
  mark("window", 400, 380, 130, { facing: "left" }),
);

const cauldron = () => [
  shadow(280),
  at(0, 0, flame(0.7)),
  line("M-80 -60l-24 56M80 -60l24 56", INK, 14),
  path("M-104 -220Q-170 -40 0 -40T104 -220Z", INK),
  layer("glow", blob(0, -232, 92, 14, LIME), layer("ambient bob", path([discOutline(-30, -290, 13), discOutline(24, -330, 18), discOutline(-6, -386, 9)], clear(LIME, 0.8)))),
  box(0, -206, 250, 26, SLATE, 13),
];
const potions = (w, seed) => row(w, 80, (colour, i) => cycle([retort, bottle, jar, flask], i + seed)(colour), seed);

export const tower = interior(
  "tower",
  {
    name: "Tower",
    about: "A wizard's study with a cauldron, potions and a crystal ball.",
    solids: "stone",
    ambience: "fire",
    keywords: "wizard's tower, wizard's study, witch's hut, witch's cottage, witch's house, witch's kitchen, witch's lair, potion shop, potions class, magic shop, magic school, apothecary, alchemist, fortune teller | | observatory",
    outside: "village",
  },
  wall("#aaa6c9", stones),
  attic("#8f8cb8", starfield(16, [-300, -560, 300, -200], GOLD), sized(0, -380, 1.5, crescent()), at(-360, 0, sized(0, 0, 1.6, pile(5))), at(330, 0, sized(0, 0, 2, globe()))),
  floor("#a89cb0", flags, SLATE),
  rug(-100, 1000, "#8585c0"),
  door(-800, -460, OAK, { arched: true, frame: "#c6c2dc" }),
  hang("window", 90, OFF, -520, casement(230, 400, skyView, { arched: true, rows: 3, frame: "#c6c2dc" })),
  hang("potions", -350, -100, -800, [0, 160].map((y) => at(0, y, shelf(420, OAK, potions(400, y / 160))))),
  hang("chart", 430, 340, -640, plate(220, 240, SAND, 4), line(discOutline(0, -120, 82), LILAC, 5), star(0, -118, 70, LILAC)),
  stand("bookcase", 790, OFF, 170, bookcase(320, 820, WALNUT)),
  stand("cauldron", 470, 380, 110, cauldron(), spot("mark cauldron", -230, 30, 120, 480, { facing: "right", roles: "witch, wizard", words: "pot" })),
  seatedAt("table", -290, -210, 85, {
    width: 290,
    art: table(290, OAK, box(0, 0, 64, 18, GOLD, 6), layer("glow", disc(0, -56, 62, clear("#c9f0f6", 0.25)), disc(0, -56, 42, "#c9ecf6"), disc(14, -70, 10, WHITE)), at(-100, 0, candle())),
    chair: stool(LILAC, WALNUT),
    called: "stool",
  }),
);

const hearth = () => [
  box(0, 0, 300, 1100, STONE),
  box(0, 0, 440, 440, pale(STONE, 0.15), 8),
  line("M-220 -110h70M-220 -220h70M-220 -330h110M150 -110h70M150 -220h70M110 -330h110", dark(STONE, 0.06), 5),
  arch(0, 0, 280, 330, "#6b5560"),
  layer("lamplight", disc(0, -110, 280, clear("#ffc978", 0.14))),
  line("M-70 -14L66 -30M70 -14L-66 -30", WALNUT, 24),
  at(0, -24, flame(1.1)),
  at(0, -456, shelf(500, OAK, at(-180, 0, candle()), at(-60, 0, dish(BLUE)), at(60, 0, dish(CORAL)), at(180, 0, seedling()))),
];

export const cottage = interior(
  "cottage",
  {
    name: "Cottage",
    about: "A beamed room with a fire in the hearth, a table and an armchair.",
    ambience: "fire",
    keywords: "cabin, log cabin, lodge, chalet, farmhouse, hut, shack, fireside, fireplace, hearth, treehouse, tree house, cabaña, chaumière, hütte, grandma's cottage, gingerbread house, brick house, straw house, woodcutter's hut, longhouse, mead hall, viking longhouse, viking hall, bears' house, three bears' house, hovel, cabane, casita, medieval lounge, medieval room, medieval kitchen, medieval office, medieval studio, medieval meeting room, medieval classroom, medieval workshop, house of straw, house of sticks, house of bricks, house made of straw, house made of sticks, house made of bricks, stick house",
    outside: "forest",
  },
  wall("#f6e6cb"),
  line([spread(4, -600, 900, (x) => `M${x} ${CEILING}V${-WALL}`), "M-960 -900H960M-600 -760l130 -140M-100 -760l-130 -140"], WOOD, 28),
  dado(PINE, planks, 170),
  attic("#efd9b4", at(-140, 0, sized(0, 0, 0.9, bedstead(CORAL))), at(340, 0, barrel(180))),
  floor(WOOD, boards, OAK),
  rug(180, 1000, CORAL),
  door(-800, -460, SAGE, { arched: true, frame: OAK }),
  hang("window", -350, -160, -480, casement(240, 260, countryView, { curtains: RED, frame: CREAM })),
  hang("shelf", 130, OFF, -680, shelf(300, OAK, row(280, 66, jar))),
  hang("hearth", 640, 400, -WALL, sized(0, 0, 0.82, hearth())),
  seatedAt("table", -300, -230, 85, { width: 280, art: clothedTable(280, SAGE, at(-30, 0, sized(0, 0, 0.8, kettle(CORAL))), at(70, 0, mug(BLUE))), chair: chair(GOLD) }),
  seated("armchair", 290, 250, 120, "left", armchair(TEAL), { roles: "grandma, grandmother, granny, grandpa, grandfather" }),
  mark("fire", 800, OFF, 90, { facing: "left", words: "fireplace, hearth" }),
);

const stainedGlass = (w, h, seed) => [
  arch(0, 18, w + 36, h + 36, WHITE),
  layer(
    "glow",
    arch(0, 0, w, h, pale(BLUE, 0.3)),
    grid(2, -w / 4, w / 4, Math.round(h / 130), w / 2 + 50 - h, -56, (x, y, column, i) => poly(pale(cycle(BRIGHTS, seed + column + i * 2), 0.2), x, y - 50, x + w / 4, y, x, y + 50, x - w / 4, y)),
    disc(0, w * 0.36 - h, w * 0.2, GOLD),
  ),
];

export const church = interior(
  "church",
  {
    name: "Church",
    about: "A pew and an altar with flowers, under stained glass.",
    solids: "stone",
    ambience: "cave",
    keywords: "chapel, cathedral, abbey, altar, wedding, wedding ceremony, funeral, iglesia, église, kirche, igreja | | monastery, convent",
    outside: "village",
  },
  wall("#e9dfd3", stones),
  [-640, 0, 640].map((x) => line(`M${x - 320} -1000Q${x - 310} -1560 ${x} -1720Q${x + 310} -1560 ${x + 320} -1000`, WHITE, 40)),
  tall(at(0, -1080, stainedGlass(300, 480, 3))),
  floor("#cfc4c4", flags, STONE),
  band(-90, 30, "#d98f8c"),
  [-600, 0].map((x) => hang("column", x, x ? OFF : -10, -WALL, column(WHITE, 860, 70))),
  door(-810, -470, OAK, { arched: true, frame: WHITE }),
  hang("window", -300, -180, -540, stainedGlass(170, 380, 0)),
  [250, 500, 750].map((x, i) => hang("window", x, i === 1 ? 290 : OFF, -540, stainedGlass(i === 1 ? 220 : 150, i === 1 ? 430 : 340, i))),
  stand("flowers", 860, OFF, 130, column(WHITE, 280, 60), sized(0, -280, 1.8, vase(GOLD))),
  servedAt("altar", 500, 340, 110, {
    width: 400,
    height: DESK + 30,
    art: [shadow(440), box(0, 0, 380, 240, WOOD, 6), box(0, -150, 410, 105, WHITE, 8), box(0, -70, 90, 185, GOLD, 4), withMirror(at(160, -255, candle()))],
    post: "pulpit",
    roles: "priest, vicar, pastor, minister, officiant, monk, nun",
    words: "table",
  }),
  settle("pew", -330, -220, 120, [shadow(560), box(0, -100, 520, 190, OAK, 14), box(0, -96, 520, 30, WOOD, 8), withMirror(arch(260, 0, 44, 310, WALNUT))], { words: "bench" }),
);
