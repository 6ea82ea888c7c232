// The open road, a frontier town, a red planet, and places that only the small can stand in.
import { bottle, jar } from "../kit/clutter.mjs";
import { canopy, molar } from "../kit/features.mjs";
import { door, lattice, roof, star } from "../kit/fittings.mjs";
import { barrel, lowBench } from "../kit/furniture.mjs";
import { GREEN, birds, blob, bough, bush, distance, fence, flowers, foliage, leaf, log, peak, pebbles, ridge, rock, sapling, starfield, tree, treeline, trunk, verge, wash } from "../kit/nature.mjs";
import { BLUE, CORAL, CREAM, GOLD, LAMP, LEAF, LILAC, LIME, OAK, ORANGE, PINE, PINK, RED, SAGE, SAND, SLATE, STEEL, WALNUT, WHITE, WOOD, clear, dark, pale } from "../kit/palette.mjs";
import { BOTTOM, TOP, band, wall } from "../kit/shell.mjs";
import { DESK, OFF, SEAT, WALL, exterior, hang, interior, mark, seated, settle, shadow, spot, stand, surface, tall } from "../kit/stage.mjs";
import { arch, at, box, disc, discOutline, layer, line, oval, path, poly, scatter, sized, spread, turned, withMirror } from "../kit/svg.mjs";

const signpost = () => [shadow(120), box(0, 0, 24, 600, OAK, 6), poly(CREAM, -40, -580, 130, -580, 170, -545, 130, -510, -40, -510), poly(SAND, 40, -490, -130, -490, -170, -455, -130, -420, 40, -420), line("M10 -545h100M-110 -455h100", OAK, 9)];

export const road = exterior(
  "road",
  {
    name: "Road",
    about: "A country road that winds between fields, with a signpost and a milestone.",
    keywords: "country road, country lane, dirt road, dirt track, open road, lane, roadside, side of the road, crossroads, fork in the road, footpath, camino, carretera, chemin, landstraße, estrada | path, route",
  },
  distance(
    { sun: [-260, -840] },
    tall(peak(-60, -380, 2000, 1000, "#ccdcec")),
    ridge(-470, 110, "#bfe0c4", 2),
    ridge(-380, 70, "#ecdf9f", 3),
    [-560, -480, 420].map((x) => sized(x, -370, 0.42, sapling())),
    ridge(-290, 50, "#b5dc9c", 4),
    path("M150 -430C40 -390 260 -350 130 -310S-220 -240 -200 -150H260C120 -230 330 -280 300 -330S110 -390 166 -430Z", "#f3e3bc"),
    birds(160, -720),
  ),
  ridge(-170, 14, "#9fd183", 2),
  path("M-200 -186Q-240 -110 -960 -110V110H960V-110Q300 -110 240 -186Z", "#ecd9a9"),
  pebbles(12, [-900, -80, 900, 80], "#dfc994"),
  ridge(110, 20, "#8cc57f", 4),
  hang("fence", -620, OFF, -170, fence(620, PINE, 130)),
  stand("tree", -850, -520, 172, tree(GREEN, 780), spot("mark tree", 200, 50, 120, 600, { facing: "left" })),
  bough(GREEN),
  stand("hedge", 850, OFF, 168, bush(GREEN, WHITE)),
  stand("signpost", 620, 400, 150, signpost(), flowers(4, 130), spot("mark signpost", -220, 60, 120, 480, { facing: "right", words: "sign" })),
  seated("rock", -400, -270, 120, "right", rock(200, SEAT), { words: "stone, milestone" }),
  seated("log", 330, 170, 125, "left", log(260)),
  verge(),
);

const falseFront = (w, h, colour) => [
  box(0, 0, w, h, colour),
  box(0, -h, w * 0.56, 70, colour),
  line(spread(Math.round(h / 64), -50, 30 - h, (y) => `M${-w / 2} ${y}h${w}`), dark(colour, 0.06), 4),
  box(0, 12 - h, w + 30, 22, dark(colour), 6),
  box(0, 130 - h, w * 0.6, 80, CREAM, 8),
  line(`M${-w * 0.2} ${90 - h}h${w * 0.4}`, OAK, 14),
];

export const frontier = exterior(
  "frontier",
  {
    name: "Frontier town",
    about: "A dusty street of the Wild West, with a saloon and a hitching rail.",
    solids: "sand",
    ambience: "wind",
    keywords: "wild west, old west, western, western town, frontier town, ghost town, wild west town, cowboy town, gold rush",
  },
  distance({ sun: [60, -850] }, tall(peak(0, -240, 1700, 1150, "#f0cdb8", null)), peak(40, -240, 1000, 380, "#edbfa6", null), ridge(-260, 40, "#f3d6a4", 2)),
  band(-WALL - 20, BOTTOM, "#f3dcab"),
  ridge(-50, 20, "#f8e6bd", 3),
  pebbles(10, [-900, -120, 900, 380], "#e6cb98"),
  hang("store", 130, OFF, -215, sized(0, 0, 0.6, falseFront(460, 560, "#c9cfb4"), box(0, 0, 130, 300, OAK), withMirror(at(150, -150, lattice(90, 130))))),
  hang("jail", 720, 500, -WALL, falseFront(520, 680, "#c9b4a9"), at(-100, -230, lattice(150, 190)), star(-100, -480, 40, GOLD), box(130, 0, 170, 440, WALNUT)),
  hang("saloon", -640, -460, -WALL, falseFront(680, 860, "#dfa98c"), at(170, -220, lattice(170, 240, OAK)), at(0, -610, roof(660, 60, OAK)), box(330, 0, 20, 610, WOOD)),
  door(-770, -470, WOOD, { frame: WALNUT, words: "saloon" }),
  stand("rail", 560, OFF, 150, shadow(380), line("M-160 0V-230M160 0V-230M-190 -210H190", OAK, 20)),
  stand("barrel", 250, 330, 130, barrel(DESK), surface("barrel", 150, DESK)),
  settle("bench", -260, -130, 130, lowBench(SAGE, 460)),
);

const crater = (x, y, r) => [oval(x, y, r, r * 0.2, "#f0b592"), oval(x, y + 2, r * 0.8, r * 0.13, "#cf8a74")];
const dome = () => [shadow(620), arch(0, 0, 560, 300, WHITE), line("M-250 -130H250M-140 0Q-140 -220 0 -298Q140 -220 140 0", STEEL, 7), arch(0, 0, 130, 190, SLATE), layer("glow", withMirror(disc(190, -70, 28, "#bfe9f6"))), line("M0 -300v-90", SLATE, 7), disc(0, -396, 12, RED)];

export const mars = interior(
  "mars",
  {
    name: "Mars",
    about: "Red dust and craters under two moons, with a base's dome.",
    solids: "sand",
    ambience: "wind",
    outside: "mars",
    keywords: "red planet, martian, martian surface, mars base, mars colony, alien planet, alien world, distant planet, strange planet, marte",
  },
  layer(
    "distance",
    wash("#8f78b0", "#f6c9a9", TOP, -240),
    starfield(40, [-950, TOP, 950, -720]),
    disc(-280, -800, 56, "#f3e3dc"),
    disc(-160, -730, 22, "#ecd3d3"),
    tall(disc(220, -1380, 170, "#a9cfe9"), blob(180, -1410, 70, 50, "#b5dfb4"), blob(290, -1310, 44, 30, "#b5dfb4")),
    tall(peak(-160, -240, 2000, 1050, "#dba9a4", null)),
    peak(420, -240, 1400, 480, "#dfa08f", null),
    peak(-560, -240, 1000, 320, "#e3ab94", null),
    ridge(-260, 50, "#e3a07f", 2),
  ),
  ridge(-170, 24, "#e09674", 3),
  ridge(-50, 20, "#e9a682", 4),
  [[-260, -130, 110], [160, 60, 170], [-640, 120, 130], [420, 260, 150]].map((each) => crater(...each)),
  pebbles(12, [-920, -150, 920, 380], "#cf8570"),
  stand("dome", 680, 420, 175, dome(), spot("mark dome", -330, 60, 120, 480, { facing: "right", words: "base, habitat" })),
  stand("boulder", -820, -520, 165, rock(380, 330, "#c98474")),
  seated("rock", -400, -250, 100, "right", rock(220, SEAT, "#cf8f7c")),
  seated("rock", 260, 130, 110, "left", rock(220, SEAT, "#cf8f7c")),
);

const nest = (w) => [
  [-0.16, 0.14].map((k) => oval(w * k, -130, 38, 50, "#cfe9ec")),
  path(`M${-w / 2} -125H${w / 2}Q${w * 0.46} 0 ${w * 0.2} 0H${-w * 0.2}Q${-w * 0.46} 0 ${-w / 2} -125Z`, "#cfa56f"),
  line(scatter(9, 2, [-w * 0.42, -115, w * 0.16, -30], (x, y, i) => `M${x} ${y}l${w * 0.24} ${i % 2 ? 16 : -14}`), "#ecca94", 7),
];

export const treetop = exterior(
  "treetop",
  {
    name: "Treetop",
    about: "A broad branch among the leaves, with a nest and a hole in the trunk.",
    solids: "wood",
    keywords: "treetops, tree top, tree branch, branch of a tree, high branch, up a tree, top of a tree, nest, bird's nest, birds nest, canopy, nido, nid",
  },
  distance({ sun: [180, -760], horizon: 100 }, treeline(-180, 130, "#b9dfbc", 3), treeline(60, 150, "#9fd0a4", 5)),
  band(200, BOTTOM, "#9fd0a4"),
  tall(canopy(-1640, "#7cbb8a", 3), canopy(-1330, "#86c48c", 6)),
  hang("trunk", -840, -520, BOTTOM, trunk(380, 2300), oval(30, -900, 110, 150, "#8f6a58"), oval(36, -894, 86, 124, "#5f4a50")),
  path("M-960 -190Q-500 -130 0 -150T960 -170V10Q400 60 0 46T-960 110Z", "#b98f70"),
  path("M-960 50Q-400 10 0 18T960 -20V10Q400 60 0 46T-960 110Z", "#a07862"),
  line(scatter(9, 3, [-900, -120, 800, -20], (x, y) => `M${x} ${y}q70 -10 150 0`), "#a98068", 6),
  canopy(-990, "#8fcb8f", 2),
  [-520, 60, 700].map((x, i) => [leaf(x, 44, 150 + i * 20, 150, LEAF), leaf(x, 44, 220 + i * 10, 120, GREEN)]),
  hang("twig", 820, 500, -150, line("M0 0Q20 -200 120 -340M20 -170L-90 -300", "#a98068", 26), foliage(110, -420, 180, 120, GREEN), leaf(-90, -300, -40, 130, LEAF)),
  stand("nest", 520, 320, 120, shadow(360), nest(340), spot("mark nest", -270, 40, 120, 400, { facing: "right" })),
  seated("knot", -400, -230, 100, "right", [shadow(220), arch(0, 0, 200, SEAT, "#a98068")]),
);

const milkCarton = () => [shadow(330), box(0, 0, 290, 560, WHITE, 8), poly(BLUE, -145, -560, -110, -680, 110, -680, 145, -560), box(0, -676, 220, 36, pale(BLUE)), box(0, -150, 290, 250, pale(BLUE, 0.4)), path("M0 -370q90 140 0 160q-90 -20 0 -160Z", WHITE)];
const cheese = (w, h) => [shadow(w + 20), box(0, 0, w, h, GOLD, 14), path([discOutline(-w * 0.26, -h * 0.36, 22), discOutline(w * 0.08, -h * 0.66, 15), discOutline(w * 0.3, -h * 0.3, 18)], dark(GOLD, 0.1))];

export const fridge = interior(
  "inside_fridge",
  {
    name: "Inside a fridge",
    about: "A shelf of a refrigerator, as its food sees it.",
    solids: "metal",
    outside: "kitchen",
    keywords: "inside a fridge, inside the fridge, inside a refrigerator, inside the refrigerator, inside a freezer, fridge shelf, refrigerator shelf, vegetable drawer, crisper drawer | fridge, refrigerator, freezer, fruit bowl",
  },
  wall("#e3f1f3"),
  line(spread(7, -900, 900, (x) => `M${x} ${TOP}V${-WALL}`), "#d6e9ee", 14),
  layer("glow", disc(0, -860, 190, clear(LAMP, 0.3)), box(0, -820, 200, 90, "#fffbe0", 40)),
  tall(sized(-330, -1050, 5, bottle(RED)), sized(0, -1050, 5, jar(LIME)), at(330, -1050, [-70, 70].map((x) => oval(x, -120, 62, 84, CREAM)), box(0, 0, 300, 100, "#c9d3c0", 16))),
  band(-1050, -1010, "#b9dfe6"),
  band(-WALL, BOTTOM, "#c9e6ec"),
  line("M-700 -120l-120 150M-560 -120l-200 250M520 -110l-100 130", clear(WHITE, 0.6), 16),
  band(150, 200, WHITE),
  stand("milk", -760, -470, 170, milkCarton()),
  stand("jar", -400, OFF, 175, shadow(330), sized(0, 0, 5.6, jar(RED))),
  stand("bottle", 820, OFF, 170, shadow(280), sized(0, 0, 7.4, bottle(ORANGE))),
  stand("greens", 460, 400, 172, shadow(420), foliage(0, -210, 170, 130, "#a3d68f"), path("M-210 -170H210Q190 0 90 0H-90Q-190 0 -210 -170Z", LILAC)),
  seated("cheese", -330, -230, 90, "right", cheese(240, SEAT)),
  seated("tub", 300, 170, 90, "left", [shadow(240), poly(WHITE, -90, 0, -110, -110, 110, -110, 90, 0), box(0, -30, 150, 50, PINK, 20), box(0, -104, 236, 22, CORAL, 8)]),
);

export const mouth = interior(
  "inside_mouth",
  {
    name: "Inside a mouth",
    about: "The inside of a mouth, between two rows of teeth.",
    solids: "earth",
    outside: "inside_mouth",
    keywords: "inside a mouth, inside the mouth, human mouth, inside your mouth, inside his mouth, inside her mouth, s mouth, roof of the mouth | mouth, tongue, teeth, gums",
  },
  wall("#e3909a"),
  tall(wash("#f3b9b4", "#e9a0a4", TOP, -1000, 4)),
  oval(0, -440, 380, 360, "#d37c8f"),
  oval(0, -420, 270, 280, "#b96880"),
  path("M-70 -720Q-20 -660 -44 -590A48 48 0 1 0 44 -590Q20 -660 70 -720Z", "#e3909a"),
  spread(9, -880, 880, (x) => turned(x, -900 + (x * x) / 9000 - 60, 180, sized(0, -190, 1, box(0, 190, 200, 210, WHITE, 56)))),
  path(`M-960 -1130H960V-900Q0 -1060 -960 -900Z`, "#f0a9ac"),
  [-860, -640, -430, 430, 640, 860].map((x) => hang("tooth", x, Math.abs(x) > 800 ? OFF : x * 0.78, -130, sized(0, 0, 0.6 + Math.abs(x) / 900, molar(WHITE)))),
  path(`M-960 -250Q0 -130 960 -250V${BOTTOM}H-960Z`, "#f0a9ac"),
  oval(0, 120, 900, 290, "#f6b9b9"),
  line("M0 -130V140", "#eea6a9", 10),
  seated("tooth", -480, -330, 70, "right", [shadow(220), box(0, 0, 190, SEAT, WHITE, 44)]),
  seated("tooth", 480, 330, 70, "left", [shadow(220), box(0, 0, 190, SEAT, WHITE, 44)]),
);
