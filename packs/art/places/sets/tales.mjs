// The homes of kings, dragons and badgers.
import { candle, fruitBowl, goblet, heap, jar, kettle, loaf, mug, row, seedling, steam } from "../kit/clutter.mjs";
import { banner, botanical, casement, clock, countryView, door, fairyLights, landscape, pendant, picture, shelf, star } from "../kit/fittings.mjs";
import { bedstead, lying, shelving, stool, table, throne } from "../kit/furniture.mjs";
import { SUNNY, blob, campfire, cloud, crescent, flame, flowers, pebbles, ridge, rock, starfield, stump, toadstool, treeline, trunk } from "../kit/nature.mjs";
import { BLUE, CORAL, GOLD, OAK, RED, SAGE, SLATE, STEEL, TEAL, WALNUT, clear, pale } from "../kit/palette.mjs";
import { BOTTOM, TOP, boards, column, flags, floor, rug, stones, wall } from "../kit/shell.mjs";
import { DESK, OFF, SEAT, WALL, hang, interior, mark, seated, seatedAt, spot, stand, surface } from "../kit/stage.mjs";
import { at, box, cycle, disc, layer, line, noted, path, poly, scatter, sized, times, turned, withMirror } from "../kit/svg.mjs";

const torch = () => [
  layer("lamplight", disc(0, -90, 150, clear("#ffc978", 0.16))),
  poly(WALNUT, -8, 50, -20, -50, 20, -50, 8, 50),
  box(0, 0, 46, 14, SLATE, 5),
  at(0, -48, flame(0.55)),
];

const crown = (colour) => poly(colour, -40, 26, -48, -26, -22, -2, 0, -36, 22, -2, 48, -26, 40, 26);

export const castle = interior(
  "castle",
  {
    name: "Castle hall",
    about: "A stone hall with a throne, banners, torches and a feasting table.",
    solids: "stone",
    ambience: "fire",
    keywords:
      "castle hall, great hall, throne room, throne, palace, royal court, banquet hall, ballroom, fortress, keep, castillo, palacio, château, schloss, castelo, knight's hall, royal chamber, round table, camelot, king's court, queen's court, castle kitchen, castle corridor, castle hallway, royal palace, king's chamber, council of war, sala del trono, burg, palais, palácio, court of king, court of queen, versailles, treasury, treasure room, armoury, armory, emperor's court, imperial court, sultan's court, pharaoh's court | hall, kingdom",
    outside: "village",
  },
  wall("#c6bfcc", stones),
  [-620, 0, 620].map((x) => line(`M${x - 310} -1200Q${x - 300} -1620 ${x} -1740Q${x + 300} -1620 ${x + 310} -1200`, "#d9d3db", 44)),
  at(
    0,
    -1370,
    disc(0, 0, 190, "#d9d3db"),
    layer(
      "glow",
      times(8, (i) => turned(0, 0, i * 45, path("M0 -40L-52 -126Q0 -196 52 -126Z", pale(cycle([CORAL, BLUE, GOLD, TEAL], i), 0.15)))),
      disc(0, 0, 34, GOLD),
    ),
  ),
  withMirror(at(470, -1480, banner(150, 380, BLUE, star(0, 0, 40, GOLD)))),
  floor("#b9b0b8", flags, "#aaa1b3"),
  [-310, 310].map((x) => at(x, -WALL, column("#d9d3db", 1040))),
  door(-800, -460, OAK, { arched: true, frame: "#d9d3db", words: "gate" }),
  hang("window", 0, 0, -520, casement(220, 400, countryView, { arched: true, frame: "#d9d3db", rows: 3 })),
  hang("banner", 600, OFF, -960, banner(250, 420, RED, sized(0, 0, 1.5, crown(GOLD)))),
  hang("banner", -520, OFF, -940, banner(150, 380, RED, crown(GOLD))),
  hang(
    "shield",
    860,
    OFF,
    -680,
    line("M-80 -90L80 80M80 -90L-80 80", STEEL, 12),
    path("M-60 -66H60Q66 46 0 84Q-66 46 -60 -66Z", BLUE),
    star(0, -4, 34, GOLD),
  ),
  [-310, 310].map((x) => at(x, -680, torch())),
  noted(
    "carpet",
    { narrow: -270 },
    poly("#cf7f7c", 470, -WALL, 730, -WALL, 1010, BOTTOM, 560, BOTTOM),
    line(`M490 ${-WALL}L594 ${BOTTOM}M710 ${-WALL}L976 ${BOTTOM}`, GOLD, 6),
  ),
  seated("throne", 620, 350, 110, "left", throne(), { roles: "king, queen, prince, princess, emperor, empress, ruler, lord, duke, chief" }),
  seatedAt("table", -220, -170, 100, {
    width: 380,
    art: table(380, OAK, at(-120, 0, goblet(GOLD)), fruitBowl(), at(120, 0, loaf())),
    chair: stool(RED, WALNUT),
    called: "stool",
  }),
  mark("guard post", 850, OFF, 70, { facing: "left", roles: "guard, knight, herald, soldier, advisor" }),
  mark("audience", 280, 110, 30, { facing: "right", roles: "jester, messenger, servant, cook" }),
  mark("window", 110, OFF, 140, { facing: "left" }),
);

const crystals = (colour) =>
  layer(
    "glow",
    disc(0, -70, 130, clear(colour, 0.14)),
    [
      [-44, -24, 110],
      [44, 26, 124],
      [0, 0, 180],
    ].map(([x, lean, h]) =>
      turned(x / 2, 0, lean, poly(colour, -20, 0, -26, 34 - h, 0, -h, 26, 34 - h, 20, 0), poly(pale(colour, 0.45), 0, 0, 0, -h, 26, 34 - h, 20, 0)),
    ),
  );

const dripstones = (y, length, colour, seed) =>
  path(
    [
      `M-960 ${TOP}H960V${y}H-960Z`,
      scatter(
        13,
        seed,
        [-980, length * 0.35, 980, length],
        (x, h) => `M${x + 100} ${y - 2}Q${x + 30} ${y + 20} ${x + 8} ${y + h}q-8 14 -16 0Q${x - 30} ${y + 20} ${x - 100} ${y - 2}Z`,
      ),
    ],
    colour,
  );

export const cave = interior(
  "cave",
  {
    name: "Cave",
    about: "A cavern with glowing crystals, a fire and a way out to the daylight.",
    solids: "stone",
    ambience: "cave",
    keywords:
      "cavern, grotto, mine, tunnel, dragon's lair, dragon's den, stone age, cueva, grotte, höhle, caverna, lion's den, wolf's den, lion's cave, bat cave, inside the earth, earth's core, earth's crust, centre of the earth, center of the earth, mine shaft, ice cave, stone age camp, stone age village | | sewer, bottom of a well, pit, magma chamber, burial chamber, tomb, catacombs, inside a pyramid, inside a volcano",
    outside: "mountain",
  },
  wall("#8f86ad"),
  blob(160, -420, 720, 480, "#9c93b8"),
  blob(220, -380, 470, 340, "#a89fc0"),
  hang(
    "mouth",
    -680,
    -380,
    -WALL,
    layer(
      "outside",
      layer("sky", box(0, 0, 380, 630, "#b4e0f2"), box(0, 0, 380, 300, "#cfecf2")),
      layer("by night", sized(20, -470, 0.7, crescent())),
      countryView(380, 630),
    ),
    path(
      "M-290 0L-270 -420L-200 -680L10 -740L210 -670L280 -380L300 0H186L170 -200L184 -330L120 -540L10 -620L-110 -560L-176 -380L-160 -220L-186 0Z",
      "#7c739c",
    ),
    spot("door mouth", 0, 4, 300, 600, { facing: "right", words: "entrance, opening" }),
  ),
  hang(
    "paintings",
    260,
    200,
    -560,
    line(
      "M-150 0l14 -50h90l14 50M-46 -50l34 -30l-6 -34m6 34l30 -18M-136 -50l-22 -14M90 10l20 -44l20 44M110 -34v-46M80 -56l30 -14l34 -30v130",
      "#d9a79c",
      10,
    ),
    disc(110, -98, 15, "#d9a79c"),
  ),
  dripstones(-1010, 220, "#7c739c", 2),
  dripstones(-1330, 260, "#6f6790", 5),
  dripstones(-1620, 220, "#635c84", 7),
  [
    [-300, -1130, "#a6e6e6"],
    [260, -1420, "#f3c0e0"],
    [380, -1080, "#f3c0e0"],
    [-220, -1660, "#a6e6e6"],
  ].map(([x, y, colour]) => turned(x, y - 90, 180, sized(0, 0, 0.7, crystals(colour)))),
  ridge(-WALL, 24, "#a59bb5", 2, { waves: 6 }),
  ridge(-80, 26, "#b5abc0", 3),
  pebbles(14, [-920, -130, 920, 380], "#a095b3"),
  stand(
    "stalagmites",
    840,
    520,
    160,
    [
      [-70, 380],
      [50, 620],
    ].map(([x, h]) => path(`M${x - 100} 0Q${x - 30} -80 ${x - 12} ${-h}q12 -20 24 0Q${x + 30} -80 ${x + 100} 0Z`, h > 400 ? "#8279a3" : "#9188ad")),
  ),
  stand("crystals", 570, OFF, 165, crystals("#a6e6e6")),
  stand("crystals", -350, OFF, 170, sized(0, 0, 0.8, crystals("#f3c0e0"))),
  stand("fire", 130, 110, 90, campfire()),
  seated("rock", -150, -150, 95, "right", rock(210, SEAT)),
  seated("rock", 410, 370, 95, "left", rock(210, SEAT)),
  stand("slab", 700, -390, 60, rock(240, 170), surface("slab", 150, 170)),
);

const roots = (x, y) =>
  line(`M${x} ${y}q-10 80 -60 130t-40 90M${x} ${y}q30 70 20 150M${x - 30} ${y + 92}q-60 0 -100 40M${x + 16} ${y + 60}q60 10 90 80`, "#e3c9a3", 10);

export const burrow = interior(
  "burrow",
  {
    name: "Burrow",
    about: "A snug hole under a tree's roots, with a larder and a small bed.",
    solids: "earth",
    keywords:
      "warren, sett, rabbit hole, mouse hole, mousehole, foxhole, anthill, ant hill, badger's den, fox's den, bear's den, madriguera, underground tunnel, ant colony, ant nest, under the ground, under the soil, in the soil, beneath the soil, molehill, terrier, toca, hormiguero, fourmilière, formigueiro | hole, soil, underground | inside a seed",
    outside: "forest",
  },
  wall("#b08a6f"),
  layer(
    "outside",
    layer("sky", box(0, -1300, 1920, 480, "#b4e0f2")),
    layer("by night", starfield(24, [-950, TOP, 950, -1500])),
    sized(-300, -1620, 0.7, cloud()),
    treeline(-1400, 80, "#b5d9b0", 2),
    at(230, -1330, trunk(220, 460)),
    at(-260, -1340, flowers(5, 380), at(240, 0, toadstool())),
    ridge(-1330, 24, SUNNY, 2, { bottom: -1280 }),
  ),
  pebbles(18, [-940, -1250, 940, -960], "#c4a083"),
  path(`M-960 ${-WALL}V-700Q-900 -1010 0 -1010T960 -700V${-WALL}Z`, "#e3c4a0"),
  pebbles(14, [-880, -760, 880, -300], "#d9b792"),
  [
    [230, -1280],
    [330, -1100],
    [-420, -1060],
  ].map(([x, y]) => roots(x, y)),
  floor("#cfa880", boards, OAK),
  rug(-60, 1000, SAGE),
  door(-790, -460, SAGE, { arched: true, frame: OAK }),
  pendant(-180, -100, -820, GOLD, -1005),
  hang("shelf", -420, OFF, -560, shelf(260, OAK, at(-70, 0, candle()), at(10, 0, mug(TEAL), sized(0, -50, 0.6, steam())), at(80, 0, seedling()))),
  hang("clock", -140, -210, -600, clock(50, OAK)),
  fairyLights(340, 900, -800, 50),
  hang("picture", 700, OFF, -520, picture(190, 150, landscape, OAK)),
  hang("picture", 480, 360, -520, picture(150, 180, botanical, OAK)),
  stand(
    "larder",
    150,
    60,
    172,
    shelving(380, 560, 4, OAK, (w, i) => (i % 2 ? row(w, 110, (colour, k) => (k % 2 ? loaf() : at(0, -8, heap(96, RED)))) : row(w, 64, jar, i))),
    spot("mark larder", -260, 40, 120, 480, { facing: "right", words: "shelf, shelves, pantry" }),
  ),
  noted("bedstead", { depth: 142, narrow: -210 }, sized(630, -140, 0.8, bedstead(CORAL, OAK), lying("bed"))),
  seatedAt("table", -280, -200, 85, {
    width: 210,
    art: [stump(190, DESK), at(0, -DESK, sized(0, 0, 0.8, kettle()))],
    chair: stump(130),
    called: "stool",
  }),
);
