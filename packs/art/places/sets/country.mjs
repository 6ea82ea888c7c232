// Out of doors.
import { ball, candle, cone, goblet, heap, jar, kettle, loaf, mug, packet, produce, row, seedling } from "../kit/clutter.mjs";
import { awning, botanical, bunting, clock, countryView, door, fairyLights, landscape, lattice, pendant, picture, roof, shelf, skyline, valance, writing } from "../kit/fittings.mjs";
import { barrel, bedstead, bench, bistroTable, chair, crate, ladder, lowBench, lying, shelving, streetLamp, table } from "../kit/furniture.mjs";
import { GREEN, birds, blob, boughs, bush, campfire, cloud, crescent, distance, fence, fir, flower, flowers, foliage, fronds, hotAirBalloon, lawn, leaf, log, peak, pebbles, reeds, ridge, rock, sapling, starfield, stump, toadstool, tree, treeline, trunk, verge, wash } from "../kit/nature.mjs";
import { BLUE, BRIGHTS, CORAL, CREAM, GLASS, GOLD, INK, LAMP, LEAF, LILAC, LIME, OAK, ORANGE, PINE, PINK, RED, SAGE, SAND, SLATE, STEEL, STONE, TEAL, WALNUT, WHITE, WOOD, clear, dark, mix, pale } from "../kit/palette.mjs";
import { BOTTOM, TOP, band, boards, flags, floor, paving, planks, rug, wall } from "../kit/shell.mjs";
import { DESK, OFF, SEAT, WALL, exterior, hang, interior, mark, seated, seatedAt, servedAt, settle, shadow, spot, stand, surface, tall } from "../kit/stage.mjs";
import { arch, archOutline, at, box, boxOutline, disc, discOutline, grid, layer, line, mirrored, noted, oval, path, poly, scatter, sized, spread, times, turned, withMirror } from "../kit/svg.mjs";

const SUNNY = "#9fd183";
const hills = (seed) => [ridge(-380, 170, "#bfe0c4", seed), ridge(-280, 100, "#b0dba0", seed + 1), scatter(7, seed, [-900, -290, 900, -260], (x, y, i) => sized(x, y, 0.26 + (i % 3) * 0.05, sapling()))];
const bough = (colour) => hang("boughs", 60, -300, 0, boughs(colour));
const mirroredBough = (colour) => hang("boughs", -60, 130, 60, mirrored(boughs(colour)));
const sunbeams = () => layer("by day", [-420, 60].map((x) => poly(clear("#fffbd6", 0.16), x, -1500, x + 120, -1500, x + 520, -160, x + 260, -160)));
const thicket = (count, seed, width, colour) => path(scatter(count, seed, [-980, 0, 980, 1], (x, lean) => `M${x - width} -170Q${x - width / 2} -220 ${x - width / 2} -400L${x + 40 * lean - width / 2} ${TOP}h${width * 0.8}L${x + width / 2} -400Q${x + width / 2} -220 ${x + width} -170Z`), colour);
const canopy = (y, colour, seed) => scatter(6, seed, [-1000, y - 50, 1000, y + 50], (x, level) => foliage(x, level, 250, 160, colour));

export const forest = exterior(
  "forest",
  { name: "Forest", about: "A glade among tall trees, with a log, a stump and a small door in an oak.", keywords: "woods, wood, woodland, glade, clearing, grove, thicket, treehouse, tree house, oak tree, hollow tree, forest path, bosque, forêt, wald, floresta | tree, trees, trail, path, wilderness, nature | graveyard, cemetery" },
  layer("distance", layer("sky", wash("#a9dcd0", "#eef5d6", TOP, -200, 5)), layer("by night", starfield(30, [-950, -950, 950, -500])), thicket(11, 2, 44, "#c0ddc0"), treeline(-330, 110, "#b5d9b0", 2), thicket(7, 5, 66, "#a5c4a6"), treeline(-230, 80, "#98cb98", 4)),
  sunbeams(),
  lawn("#dcd3a0", "#92c882"),
  stand("tree", 330, OFF, 185, trunk(100, 1900, "#b08f78")),
  stand("tree", 800, 490, 165, shadow(380), trunk(190, 1900), oval(10, -620, 34, 48, dark(WALNUT, 0.3)), spot("mark tree", -230, 50, 120, 700, { facing: "right" })),
  hang("oak", -770, -460, -WALL, shadow(620), trunk(380, 1600)),
  door(-770, -460, SAGE, { arched: true, frame: "#8f6c5c", beyond: "#6b5560" }),
  noted("canopy", { depth: 150 }, tall(canopy(-1720, "#63ad84", 2), canopy(-1500, "#69b383", 5), canopy(-1280, "#70b982", 3)), canopy(-1040, GREEN, 4)),
  stand("bush", -400, OFF, 170, bush("#70b982", RED)),
  stand("ferns", 560, 330, 160, fronds(190, LEAF), at(-120, 10, toadstool()), sized(-180, 14, 0.6, toadstool(ORANGE))),
  layer("by night", path(scatter(16, 3, [-860, -760, 860, -260], (x, y) => discOutline(x, y, 5)), "#f6f3a0")),
  settle("log", -190, -130, 110, log()),
  stand("stump", 260, 280, 105, stump(150, 200), surface("stump", 150, 200)),
  verge(),
);

const barn = () => [
  poly(RED, -400, 0, -400, -440, -270, -690, 0, -800, 270, -690, 400, -440, 400, 0),
  line(spread(11, -350, 350, (x) => `M${x} -4V${Math.abs(x) > 270 ? -520 : -780 + Math.abs(x) * 0.42}`), dark(RED, 0.07), 5),
  line("M-430 -400L-276 -696L0 -810L276 -696L430 -400", WHITE, 34),
  disc(0, -690, 56, WHITE),
  disc(0, -690, 42, dark(WALNUT, 0.25)),
  withMirror(at(270, -250, lattice(100, 110))),
  line("M0 -830v-110m-50 40H50l-18 -14m18 14l-18 14", INK, 7),
];
const bale = (w = 200) => [shadow(w + 30), box(0, 0, w, SEAT, "#f0d283", 20), line(`M${-w / 4} -3v${6 - SEAT}M${w / 4} -3v${6 - SEAT}`, OAK, 5), line(`M${-w * 0.42} -90h30M-20 -40h44M-14 -84h34M${w * 0.3} -60h26`, "#dfb966", 4)];
const tractor = () => [shadow(520), line("M110 -250V-370", INK, 16), line("M-190 -240V-440H-30L10 -240", SLATE, 14), box(-110, -430, 220, 24, "#7fb58c", 10), box(20, -110, 440, 150, "#7fb58c", 30), [[-130, 120], [170, 72]].map(([x, r]) => [disc(x, -r, r, INK), disc(x, -r, r * 0.58, GOLD), disc(x, -r, r * 0.16, INK)])];
const sunflower = (h) => [line(`M0 0V${-h}`, LEAF, 8), leaf(0, -h * 0.4, 56, 80, LEAF), leaf(0, -h * 0.55, -56, 80, LEAF), blob(0, -h, 40, 40, "#f8d060"), disc(0, -h, 23, WALNUT)];
const sheep = () => [line("M-26 -30V0M26 -30V0", INK, 9), blob(0, -54, 54, 32, WHITE), oval(-58, -62, 18, 22, INK)];

export const farm = exterior(
  "farm",
  { name: "Farm", about: "A farmyard with a red barn, hay bales, a tractor and fields.", keywords: "farmyard, barn, barnyard, ranch, stable, stables, pasture, paddock, henhouse, chicken coop, coop, pigsty, orchard, vineyard, cornfield, wheat field, petting zoo, granja, ferme, bauernhof, fazenda" },
  distance({}, hills(2), path("M60 -250Q400 -400 960 -370V-200H60Z", "#f0dc94"), line(times(5, (i) => `M${200 + i * 130} -230Q${420 + i * 110} -320 ${620 + i * 90} ${-352 - i * 2}`), "#e3c878", 7), sized(-400, -1180, 0.6, hotAirBalloon(BLUE))),
  lawn("#e6cf9f"),
  [[90, -340, 0.6], [230, -352, 0.55], [350, -330, 0.62]].map((each) => sized(...each, sheep())),
  at(360, -WALL, fence(1200, PINE, 120)),
  hang("silo", -150, 160, -WALL, box(0, 0, 200, 640, STEEL), box(70, 0, 60, 640, dark(STEEL, 0.06)), line(spread(5, -110, -550, (y) => `M-98 ${y}H98`), dark(STEEL), 5), arch(0, -636, 220, 112, SLATE)),
  bough(GREEN),
  hang("barn", -620, -310, -WALL, barn()),
  door(-620, -310, dark(RED, 0.1), { braced: true, beyond: "#6b5560", words: "barn" }),
  stand("tractor", 620, OFF, 160, tractor(), spot("mark tractor", -340, 60, 120, 480, { facing: "right", roles: "farmer" })),
  stand("sunflowers", 900, 470, 140, sunflower(420), at(-70, 0, sunflower(320))),
  seatedAt("barrel", -60, 130, 100, { width: 190, art: [barrel(DESK)], chair: bale(), called: "bale", left: { words: "hay, hay bale" }, right: { words: "hay, hay bale" } }),
  mark("fence", 260, 400, 140),
  verge(),
);

const pond = (w) => [oval(0, 0, w / 2 + 22, 66, "#c9dcae"), oval(0, 0, w / 2, 54, "#9fd5e3"), line(`M${-w * 0.3} 10h70M${w * 0.05} 28h90M${w * 0.14} -22h60`, GLASS, 5), [[-0.14, -14], [0.3, 6]].map(([k, y]) => oval(w * k, y, 42, 12, LEAF)), at(-w * 0.14, -16, fronds(40, PINK, 5, 60, 0.3)), at(w * 0.45, -16, reeds()), at(-w * 0.46, -10, reeds())];

export const garden = exterior(
  "garden",
  { name: "Garden", about: "A back garden with a pond, a table, flower beds and the door of the house.", keywords: "backyard, back yard, back garden, front yard, front garden, yard, lawn, patio, porch, front porch, doorstep, front door, pond, lily pad, lily pond, flower bed, vegetable patch, allotment, greenhouse, barbecue, terrace, jardín, jardin, garten, jardim | suburb, neighbourhood, neighborhood | balcony, rooftop" },
  distance({ sun: [60, -840] }, treeline(-480, 130, "#b5d9b5", 2)),
  lawn(),
  wall("#ecd9b8", planks, -450),
  band(-464, -446, WOOD),
  tall(boughs(GREEN)),
  hang("house", -800, -500, -WALL, box(0, 0, 620, 1120, "#f5d9b8"), box(296, 0, 28, 1120, "#e9c8a8"), at(0, -1120, box(150, -120, 80, 240, CORAL), roof(620, 280, "#d98f80")), at(70, -820, lattice(150, 190, TEAL))),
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

const stream = () => [ridge(-330, 26, "#8fcde0", 1, { waves: 4 }), ridge(-270, 20, "#a3d9e6", 2, { waves: 5 }), line(scatter(12, 3, [-920, -310, 880, -220], (x, y) => `M${x} ${y}q14 -9 28 0t28 0`), "#e3f5f5", 4)];
const footbridge = () => [path("M-300 0Q0 -250 300 0H190Q0 -160 -190 0Z", "#d3c8c0"), line(["M-300 -70Q0 -320 300 -70", spread(7, -270, 270, (x) => `M${x} ${-125 * (1 - (x / 300) ** 2)}v-70`)], WOOD, 10)];

export const river = exterior(
  "river",
  { name: "River", about: "A grassy bank with reeds, a footbridge and a waterfall in the hills.", ambience: "stream", keywords: "riverbank, river bank, riverside, stream, brook, creek, lake, lakeside, lakeshore, waterfall, bridge, canal, swamp, marsh, watering hole, fishing, dam, río, lago, rivière, lac, fluss, rio" },
  distance({ sun: [-120, -860] }, tall(peak(120, -340, 1500, 1000, "#c9daea")), peak(430, -340, 1200, 600, "#b4cbe0"), ridge(-420, 150, "#b7dfbf", 2), at(420, -330, rock(520, 300, "#c3c3cc").slice(1), box(0, 0, 110, 300, "#cdeef3"), line("M-28 -270v150M6 -220v170M32 -284v120", WHITE, 7), blob(0, -6, 90, 24, WHITE), at(-210, -40, foliage(0, 0, 90, 56, "#98cb98")), at(220, -50, foliage(0, 0, 110, 66, "#98cb98"))), scatter(6, 2, [-920, -350, 60, -330], (x, y) => sized(x, y, 0.3, fir("#8fc4a0")))),
  stream(),
  hang("bridge", -250, -190, -232, footbridge()),
  lawn(),
  stand("tree", -810, -520, 165, tree(GREEN, 700), spot("mark tree", 190, 50, 120, 700, { facing: "left" })),
  mirroredBough(GREEN),
  [[130, 100], [700, 460], [860, OFF]].map(([x, narrow]) => hang("reeds", x, narrow, -170, reeds(), at(50, 8, reeds()))),
  settle("log", 480, 230, 100, log()),
  stand("rock", -380, -260, 110, rock(200, 170), surface("rock", 130, 170)),
  mark("water", 0, -40, 140, { words: "river, bank, bridge, lake, stream", roles: "fisherman, angler" }),
  verge(),
);

const tent = (colour) => [shadow(700), line("M-300 -40L-400 0M300 -40L400 0", SAND, 4), poly(colour, -330, 0, 0, -560, 330, 0), poly(dark(colour, 0.08), 0, -560, 330, 0, 200, 0), path("M0 -440Q-20 -160 -140 0H140Q20 -160 0 -440Z", dark(colour, 0.45)), path("M0 -440Q-20 -160 -140 0L-170 -110Q-60 -220 0 -440Z", pale(colour)), line("M-24 -600L20 -526M24 -600L-20 -526", WALNUT, 10)];

export const campsite = exterior(
  "campsite",
  { name: "Campsite", about: "A tent and a camp fire among firs.", ambience: "fire", keywords: "camp, camping, campground, campfire, camp fire, bonfire, tent, summer camp, base camp, campamento" },
  distance({ sun: [420, -860] }, tall(peak(0, -260, 1700, 1200, "#ccd7ee")), peak(-120, -260, 1300, 660, "#b4c3e3"), peak(560, -260, 900, 440, "#c3d0ea"), ridge(-280, 70, "#a9d2b4", 2), scatter(13, 2, [-960, -250, 960, -220], (x, y, i) => sized(x, y, 0.3 + (i % 3) * 0.06, fir("#8fc0a6")))),
  lawn("#e0d0a0", "#98cb84"),
  stand("fir", -860, -540, 182, sized(0, 0, 1.9, fir())),
  stand("fir", 850, 520, 176, sized(0, 0, 2.1, fir()), spot("mark tree", -220, 50, 120, 700, { facing: "right" })),
  stand("tent", -520, -270, 165, tent(ORANGE), spot("mark tent", 0, 20, 160, 440, { facing: "right" })),
  stand("fire", 170, 90, 85, campfire(), spot("mark fire", -200, 70, 120, 200, { facing: "right", words: "campfire" })),
  seated("stump", -110, -170, 95, "right", stump()),
  seated("log", 470, 350, 95, "left", log(260)),
  verge(),
);

export const mountain = exterior(
  "mountain",
  { name: "Mountain", about: "A high trail with a signpost and a cairn, under snowy peaks.", solids: "stone", ambience: "wind", keywords: "mountains, mountaintop, mountain top, mountainside, summit, peak, cliff, cliffs, ridge, alps, highlands, hike, hiking, hiking trail, lookout, montaña, montagne, berg, montanha | | volcano, quarry" },
  distance({ sun: [640, -850] }, tall(peak(120, -200, 1900, 1400, "#d0daf0")), peak(-560, -200, 1200, 600, "#c3d0ea"), peak(620, -200, 1200, 500, "#c3d0ea"), peak(-20, -200, 1300, 740, "#a9b9de"), sized(260, -480, 0.7, cloud()), ridge(-270, 120, "#a9cfb8", 2, { waves: 4 }), scatter(11, 2, [-960, -250, 960, -215], (x, y, i) => sized(x, y, 0.2 + (i % 3) * 0.04, fir("#86b8a2"))), birds(-420, -700)),
  lawn("#d9d0c0", "#a9cf94"),
  stand("crag", -880, -560, 170, rock(520, 420, "#c2bbc4"), at(220, 0, rock(260, 220))),
  stand("fir", 860, 540, 170, sized(0, 0, 1.3, fir())),
  stand("signpost", 560, 380, 140, shadow(110), box(0, 0, 24, 480, OAK, 6), poly(PINE, -70, -450, 90, -450, 126, -418, 90, -386, -70, -386), poly(WOOD, 70, -364, -90, -364, -126, -332, -90, -300, 70, -300), spot("mark sign", -180, 40, 120, 480, { facing: "right", words: "signpost" })),
  stand("cairn", -60, -20, 150, rock(170, 70), at(0, -66, rock(120, 56, "#d3ccd3").slice(1)), at(4, -118, rock(70, 42).slice(1)), surface("cairn", 70, 160)),
  seated("rock", -380, -270, 95, "right", rock(220, SEAT)),
  seated("rock", 250, 200, 95, "left", rock(220, SEAT)),
  verge(),
);

const cactus = (h) => [shadow(190), line(`M0 -40V${-h}M0 ${-h * 0.4}h-60q-36 0 -36 -40v${-h * 0.22}M0 ${-h * 0.55}h56q36 0 36 -40v${-h * 0.18}`, "#86b98c", 66), line(`M-12 -20V${-h}M14 -20V${-h}`, "#9fcb9c", 6), disc(12, -h - 34, 15, PINK)];
const mesa = (w, h, colour) => [path(`M${-w / 2} 0L${-w * 0.3} ${-h * 0.34}L${-w * 0.26} ${-h + 20}q0 -20 24 -20H${w * 0.22}q24 0 24 20L${w * 0.32} ${-h * 0.36}L${w / 2} 0Z`, colour), line([0.5, 0.68, 0.86].map((k) => `M${-w * 0.25} ${-h * k}H${w * 0.24}`), pale(colour, 0.2), h / 26)];

export const desert = exterior(
  "desert",
  { name: "Desert", about: "Dunes, cacti and towers of red rock.", solids: "sand", ambience: "wind", keywords: "dunes, dune, sahara, canyon, wild west, old west, outback, oasis, badlands, wasteland, desierto, désert, wüste, deserto | | egypt, pyramid, pyramids, savanna, savannah" },
  distance({ sun: [120, -850] }, tall(at(160, -220, mesa(700, 1150, "#f0cdb8"))), at(-380, -220, mesa(760, 640, "#e6ab94")), at(470, -220, mesa(700, 480, "#edbfa6")), ridge(-260, 110, "#f3d6a4", 2), sized(-300, -1420, 0.8, hotAirBalloon(TEAL))),
  ridge(-180, 60, "#f6dfae", 3),
  ridge(-60, 40, "#fae8bf", 6),
  line(scatter(9, 3, [-900, -120, 820, 380], (x, y) => `M${x} ${y}q40 -14 80 0t60 0`), "#eed29f", 5),
  stand("cactus", 740, 430, 150, cactus(700), spot("mark cactus", -250, 50, 120, 600, { facing: "right" })),
  stand("cactus", -800, OFF, 170, cactus(440)),
  stand("agave", -590, -460, 130, fronds(150, "#9fc4a6")),
  seated("rock", -320, -240, 100, "right", rock(220, SEAT, "#dfae94")),
  seated("rock", 330, 170, 100, "left", rock(220, SEAT, "#dfae94")),
);

export const arctic = exterior(
  "arctic",
  { name: "Arctic", about: "An igloo on the ice, with icebergs and a fishing hole.", solids: "stone", ambience: "wind", keywords: "antarctic, antarctica, north pole, south pole, igloo, iceberg, ice floe, glacier, tundra, frozen lake, ski slope, snowfield | ice | ice rink" },
  distance({ horizon: -300, sun: [160, -800] }, layer("by night", ["#8ff0c8", "#b9a6f0"].map((colour, i) => line(`M-960 ${-820 - i * 300}q320 -260 640 -60t640 -60t640 -120`, clear(colour, 0.22), 150))), band(-330, 0, "#86c3de"), tall(peak(60, -300, 1400, 1150, "#dcecf8", "#ffffff")), peak(-330, -300, 1100, 620, "#c6ddf3", "#ffffff"), peak(560, -290, 760, 460, "#dfeefa", "#ffffff"), scatter(5, 3, [-900, -270, 900, -240], (x, y) => oval(x, y, 80, 10, "#f3f8fd"))),
  ridge(-190, 36, "#e3eefa", 2),
  ridge(-100, 30, "#f6fafe", 5),
  pebbles(10, [-900, -60, 900, 380], "#e3eefa"),
  stand("igloo", -590, -330, 160, shadow(760), path("M-360 0A360 440 0 0 1 360 0Z", "#fbfdff"), line("M-346 -110H346M-310 -220H310M-236 -330H236M-200 -4v-106M200 -4v-106M-250 -110v-110M250 -110v-110M-150 -220v-110M150 -220v-110M0 -330v-100", "#d3e2f3", 6), arch(0, 0, 290, 310, "#e6effa"), arch(0, 0, 210, 266, "#8497bf"), spot("mark igloo", 0, 30, 160, 300, { facing: "right" })),
  hang("hole", 320, 130, -90, oval(0, 0, 130, 28, "#d3e6f6"), oval(0, 4, 112, 20, "#74b4d6")),
  stand("snowman", 800, 460, 150, shadow(240), disc(0, -104, 110, "#ffffff"), disc(0, -262, 76, "#ffffff"), box(0, -186, 130, 26, CORAL, 13), poly(ORANGE, -8, -270, -62, -256, -8, -250), path([discOutline(-30, -286, 6), discOutline(16, -286, 6), discOutline(-8, -130, 8), discOutline(-8, -84, 8), boxOutline(0, -324, 130, 14), boxOutline(0, -330, 84, 70)], INK)),
  seated("ice", 70, -90, 100, "right", crate(170, SEAT, "#b4d8ef").slice(0, 2), { words: "block" }),
  seated("ice", 570, 330, 100, "left", crate(170, SEAT, "#b4d8ef").slice(0, 2), { words: "block" }),
);

const crystals = (colour) => layer("glow", disc(0, -70, 130, clear(colour, 0.14)), [[-44, -24, 110], [44, 26, 124], [0, 0, 180]].map(([x, lean, h]) => turned(x / 2, 0, lean, poly(colour, -20, 0, -26, 34 - h, 0, -h, 26, 34 - h, 20, 0), poly(pale(colour, 0.45), 0, 0, 0, -h, 26, 34 - h, 20, 0))));
const dripstones = (y, length, colour, seed) => path([`M-960 ${TOP}H960V${y}H-960Z`, scatter(13, seed, [-980, length * 0.35, 980, length], (x, h) => `M${x + 100} ${y - 2}Q${x + 30} ${y + 20} ${x + 8} ${y + h}q-8 14 -16 0Q${x - 30} ${y + 20} ${x - 100} ${y - 2}Z`)], colour);

export const cave = interior(
  "cave",
  { name: "Cave", about: "A cavern with glowing crystals, a fire and a way out to the daylight.", solids: "stone", ambience: "cave", keywords: "cavern, grotto, mine, tunnel, dragon's lair, dragon's den, stone age, cueva, grotte, höhle, caverna | underground | sewer, tomb, crypt", outside: "mountain" },
  wall("#8f86ad"),
  blob(160, -420, 720, 480, "#9c93b8"),
  blob(220, -380, 470, 340, "#a89fc0"),
  hang("mouth", -680, -380, -WALL, layer("outside", layer("sky", box(0, 0, 380, 630, "#b4e0f2"), box(0, 0, 380, 300, "#cfecf2")), layer("by night", sized(20, -470, 0.7, crescent())), countryView(380, 630)), path("M-290 0L-270 -420L-200 -680L10 -740L210 -670L280 -380L300 0H186L170 -200L184 -330L120 -540L10 -620L-110 -560L-176 -380L-160 -220L-186 0Z", "#7c739c"), spot("door mouth", 0, 4, 300, 600, { facing: "right", words: "entrance, opening" })),
  hang("paintings", 260, 200, -560, line("M-150 0l14 -50h90l14 50M-46 -50l34 -30l-6 -34m6 34l30 -18M-136 -50l-22 -14M90 10l20 -44l20 44M110 -34v-46M80 -56l30 -14l34 -30v130", "#d9a79c", 10), disc(110, -98, 15, "#d9a79c")),
  dripstones(-1010, 220, "#7c739c", 2),
  dripstones(-1330, 260, "#6f6790", 5),
  dripstones(-1620, 220, "#635c84", 7),
  [[-300, -1130, "#a6e6e6"], [260, -1420, "#f3c0e0"], [380, -1080, "#f3c0e0"], [-220, -1660, "#a6e6e6"]].map(([x, y, colour]) => turned(x, y - 90, 180, sized(0, 0, 0.7, crystals(colour)))),
  ridge(-WALL, 24, "#a59bb5", 2, { waves: 6 }),
  ridge(-80, 26, "#b5abc0", 3),
  pebbles(14, [-920, -130, 920, 380], "#a095b3"),
  stand("stalagmites", 840, 520, 160, [[-70, 380], [50, 620]].map(([x, h]) => path(`M${x - 100} 0Q${x - 30} -80 ${x - 12} ${-h}q12 -20 24 0Q${x + 30} -80 ${x + 100} 0Z`, h > 400 ? "#8279a3" : "#9188ad"))),
  stand("crystals", 570, OFF, 165, crystals("#a6e6e6")),
  stand("crystals", -350, OFF, 170, sized(0, 0, 0.8, crystals("#f3c0e0"))),
  stand("fire", 130, 110, 90, campfire()),
  seated("rock", -150, -150, 95, "right", rock(210, SEAT)),
  seated("rock", 410, 370, 95, "left", rock(210, SEAT)),
  stand("slab", 700, -390, 60, rock(240, 170), surface("slab", 150, 170)),
);

const roots = (x, y) => line(`M${x} ${y}q-10 80 -60 130t-40 90M${x} ${y}q30 70 20 150M${x - 30} ${y + 92}q-60 0 -100 40M${x + 16} ${y + 60}q60 10 90 80`, "#e3c9a3", 10);

export const burrow = interior(
  "burrow",
  { name: "Burrow", about: "A snug hole under a tree's roots, with a larder and a small bed.", solids: "earth", keywords: "warren, sett, rabbit hole, mouse hole, mousehole, foxhole, anthill, ant hill, nest, badger's den, fox's den, bear's den, madriguera | hole | hive, beehive", outside: "forest" },
  wall("#b08a6f"),
  layer("outside", layer("sky", box(0, -1300, 1920, 480, "#b4e0f2")), layer("by night", starfield(24, [-950, TOP, 950, -1500])), sized(-300, -1620, 0.7, cloud()), treeline(-1400, 80, "#b5d9b0", 2), at(230, -1330, trunk(220, 460)), at(-260, -1340, flowers(5, 380), at(240, 0, toadstool())), ridge(-1330, 24, SUNNY, 2, { bottom: -1280 })),
  pebbles(18, [-940, -1250, 940, -960], "#c4a083"),
  path(`M-960 ${-WALL}V-700Q-900 -1010 0 -1010T960 -700V${-WALL}Z`, "#e3c4a0"),
  pebbles(14, [-880, -760, 880, -300], "#d9b792"),
  [[230, -1280], [330, -1100], [-420, -1060]].map(([x, y]) => roots(x, y)),
  floor("#cfa880", boards, OAK),
  rug(-60, 1000, SAGE),
  door(-790, -460, SAGE, { arched: true, frame: OAK }),
  pendant(-180, -100, -820, GOLD, -1005),
  hang("shelf", -420, OFF, -560, shelf(260, OAK, at(-70, 0, candle()), at(10, 0, mug(TEAL)), at(80, 0, seedling()))),
  hang("clock", -140, -210, -600, clock(50, OAK)),
  fairyLights(340, 900, -800, 50),
  hang("picture", 700, OFF, -520, picture(190, 150, landscape, OAK)),
  hang("picture", 480, 360, -520, picture(150, 180, botanical, OAK)),
  stand("larder", 150, 60, 172, shelving(380, 560, 4, OAK, (w, i) => (i % 2 ? row(w, 110, (colour, k) => (k % 2 ? loaf() : at(0, -8, heap(96, RED)))) : row(w, 64, jar, i))), spot("mark larder", -260, 40, 120, 480, { facing: "right", words: "shelf, shelves, pantry" })),
  noted("bedstead", { depth: 142, narrow: -210 }, sized(630, -140, 0.8, bedstead(CORAL, OAK), lying("bed"))),
  seatedAt("table", -280, -200, 85, { width: 210, art: [stump(190, DESK), at(0, -DESK, sized(0, 0, 0.8, kettle()))], chair: stump(130), called: "stool" }),
);

const cottage = (w, h, colour, thatch) => [box(0, 0, w, h, colour), line(`M${8 - w / 2} 0V${-h}M${w / 2 - 8} 0V${-h}M${-w / 2} ${-h * 0.58}h${w}M${-w / 2} ${-h * 0.58}l${w * 0.22} ${-h * 0.4}M${w / 2} ${-h * 0.58}l${-w * 0.22} ${-h * 0.4}`, OAK, 16), at(0, -h, roof(w, w * 0.5, thatch)), at(0, -h * 0.68, lattice(w * 0.2, h * 0.2))];
const well = () => [shadow(320), line("M-110 -150V-440M110 -150V-440M-110 -350H110", OAK, 16), line("M0 -350v80", SAND, 5), box(0, -226, 54, 50, WOOD, 6), at(0, -430, roof(220, 100, CORAL)), box(0, 0, 270, 170, STONE, 14), line("M-130 -58H130M-130 -112H130M-50 -4v-54M60 -4v-54M0 -58v-54M-90 -58v-54M90 -58v-54", dark(STONE), 4), box(0, -160, 294, 26, pale(STONE), 12)];
const turret = (x, h) => [box(x, 0, 90, h, "#dcd8e8"), poly(BLUE, x - 60, -h, x, -h - 130, x + 60, -h), arch(x, 80 - h, 22, 44, SLATE)];

export const village = exterior(
  "village",
  { name: "Village", about: "Thatched cottages round a well, below a castle on a hill.", keywords: "hamlet, village square, village green, settlement, hut, huts, well, courtyard, castle gate, medieval, fairy tale, pueblo, aldea, dorf, aldeia | realm" },
  distance({ sun: [-260, -880] }, tall(peak(-100, -200, 1800, 1250, "#ccd9ef")), path("M-620 -200Q-200 -360 -20 -560Q130 -640 280 -560Q460 -360 900 -200Z", "#bfe0c4"), sized(130, -580, 0.8, box(0, 0, 260, 150, "#d0cce0"), turret(0, 360), turret(-130, 220), turret(130, 250), arch(0, 0, 56, 84, SLATE)), line("M130 -576q-120 60 -10 110t-60 150", "#e9e6c4", 22), ridge(-280, 90, "#b0dba0", 3)),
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

const townhouse = (w, h, colour) => [box(0, 0, w, h, colour), box(0, 20 - h, w + 24, 34, pale(colour, 0.5), 8), grid(2, -w * 0.22, w * 0.22, Math.floor((h - 300) / 250), 220 - h, -460, (x, y) => at(x, y, lattice(w * 0.2, 130)))];
const stall = (w, colour) => [withMirror(box(w / 2 - 20, 0, 16, 740, OAK)), at(0, -690, awning(w + 70, colour))];
const stallFront = (w, colour, fruit) => [shadow(w + 30), box(0, 0, w, 200, WOOD), path(`M${-w / 2 - 8} -210h${w + 16}v90${times(6, () => `q${-(w + 16) / 12} 36 ${-(w + 16) / 6} 0`).join("")}Z`, pale(colour, 0.2)), at(0, -208, row(w, w / fruit.length - 1, (each, i) => produce(w / fruit.length - 10, fruit[i])))];

export const market = exterior(
  "market",
  { name: "Market", about: "Fruit stalls under striped awnings in a town square.", solids: "crate", ambience: "chatter", keywords: "marketplace, market place, market stall, stall, farmers market, bazaar, fair, fete, festival, fruit stand, lemonade stand, food truck, hot dog stand, plaza, town square, mercado, marché, markt, feira | square | carnival, funfair, amusement park, theme park" },
  distance({ sun: [40, -1440] }, [[-790, 1100, "#c9cfea"], [-400, 1180, "#f6cfc0"], [0, 900, "#f8e6b4"], [400, 1240, "#c4e0d3"], [790, 1000, "#f3d3d9"]].map(([x, h, colour]) => at(x, -WALL, townhouse(390, h, colour), arch(0, 0, 130, 260, dark(colour, 0.14))))),
  paving("#e3d6c8", flags),
  bunting(-960, 0, -980),
  bunting(0, 960, -980),
  stand("stall", -590, OFF, 170, stall(520, TEAL), stallFront(520, TEAL, [LIME, LILAC, GOLD])),
  stand("stall", 480, 250, 165, stall(620, CORAL)),
  servedAt("stall", 480, 250, 95, { width: 560, height: 262, art: stallFront(560, CORAL, [RED, ORANGE, LIME, GOLD]), post: "pitch", roles: "vendor, seller, shopkeeper, merchant, grocer, farmer, trader", words: "counter, stand" }),
  stand("barrel", 860, OFF, 110, barrel(200), at(0, -206, heap(130, RED))),
  seated("crate", -250, -430, 110, "right", crate()),
  seated("crate", -30, -230, 135, "left", crate()),
  mark("queue", 120, -90, 25, { facing: "right", roles: "customer, shopper, tourist", words: "line" }),
);

const swings = () => [shadow(700), line("M-340 0L-290 -700L-240 0M240 0L290 -700L340 0", TEAL, 18), line("M-300 -700H300", CORAL, 22)];
const slide = () => [shadow(640), line(["M120 0V-620M280 0V-620", spread(4, -80, -320, (y) => `M120 ${y}h160`)], BLUE, 16), poly(CORAL, 84, -610, 200, -740, 316, -610), box(200, -390, 190, 110, GOLD, 10), line("M110 -400C-40 -400 -60 -40 -300 -30", "#f3b860", 42), line("M110 -420C-40 -420 -60 -60 -300 -50", pale(GOLD), 10)];
const kite = () => [line("M0 90q-50 90 10 170t-50 190", WHITE, 3), poly(CORAL, 0, -90, 66, -20, 0, 90, -66, -20), poly(GOLD, 0, -90, 66, -20, -66, -20, 0, 90, 0, -20)];

export const playground = exterior(
  "playground",
  { name: "Playground", about: "Swings, a slide and a bench, by a school's fence.", solids: "wood", keywords: "schoolyard, school yard, recess, swings, swing set, sandbox, sandpit, play area, skate park, jungle gym, spielplatz, parque infantil" },
  distance({ sun: [80, -860] }, skyline(-960, 960, -240, 420, "#c9dfea", 4), treeline(-290, 80, "#b0d8a8", 3), turned(-380, -1230, -14, kite())),
  lawn("#f0d9b0"),
  at(0, -195, times(5, (i) => at(i * 384 - 768, 0, fence(384, pale(BRIGHTS[i], 0.45), 150)))),
  stand("tree", 900, 560, 182, tree("#f0bd6c", 900)),
  bough("#f0bd6c"),
  stand("slide", 520, 330, 150, slide(), spot("mark slide", -360, 40, 120, 400, { facing: "right" })),
  stand("swings", -540, -220, 124, swings()),
  [-1, 1].map((way) => seated("swing", -540 + way * 116, -220 + way * 116, 120, way < 0 ? "right" : "left", [line("M-52 -120V-690M52 -120V-690", SLATE, 5), box(0, -106, 132, 20, way < 0 ? GOLD : RED, 9)])),
  stand("ball", 800, OFF, 70, shadow(90), ball(42, CORAL)),
  seated("bench", -20, OFF, 150, "left", bench(WOOD, SLATE, 300)),
  verge(),
);

const floodlight = () => [box(0, 0, 22, 1200, STEEL), layer("lamplight", disc(0, -1260, 230, clear(LAMP, 0.14))), box(0, -1190, 230, 140, SLATE, 14), layer("glow", path(grid(3, -70, 70, 2, -1292, -1228, (x, y) => discOutline(x, y, 24)), LAMP))];

export const sportsField = exterior(
  "sports_field",
  { name: "Sports field", about: "A pitch with a goal, a bench and a crowd in the stand.", ambience: "chatter", keywords: "stadium, arena, football pitch, football field, soccer field, soccer pitch, playing field, baseball field, ballpark, sideline, sidelines, dugout, bleachers, racetrack, race track, running track, finish line, starting line, sports day, estadio, stade, stadion | pitch, track, race, match | tennis court, golf course" },
  distance({ sun: [0, -1380] }, withMirror(at(400, -300, floodlight())), band(-690, -200, "#c3cce0"), times(4, (i) => [BRIGHTS.slice(0, 5).map((colour, k) => path(times(6, (n) => [discOutline(-930 + (n * 5 + ((k * 2 + i) % 5)) * 64 + (i % 2) * 20, -650 + i * 86, 15), archOutline(-930 + (n * 5 + ((k * 2 + i) % 5)) * 64 + (i % 2) * 20, -600 + i * 86, 44, 36)]), mix(colour, "#c3cce0", 0.35))), band(-604 + i * 86, -584 + i * 86, "#d9e0ee")]), valance(-706, BLUE), bunting(-400, 400, -1200)),
  times(6, (i) => at(i * 320 - 800, -200, box(0, 0, 320, 110, pale(BRIGHTS[i], 0.35)), line("M-80 -56H80", WHITE, 16))),
  band(-200, BOTTOM, SUNNY),
  [-140, -20, 140].map((y, i) => band(y, y + 50 + i * 24, "#aad98f")),
  line("M-960 -160H960M-380 -20a380 70 0 0 1 760 0a380 70 0 0 1 -760 0M0 -160V420", clear(WHITE, 0.8), 7),
  stand("goal", 620, 430, 150, line([spread(12, -280, 280, (x) => `M${x} 0V-500`), spread(10, -50, -470, (y) => `M-300 ${y}H300`)], clear(WHITE, 0.6), 3), line("M-310 0V-510H310V0", "#ffffff", 20), spot("mark goal", 0, 30, 160, 480, { facing: "left", roles: "goalkeeper, goalie", words: "net" })),
  settle("bench", -560, -270, 120, lowBench(BLUE), { roles: "coach, substitute" }),
  stand("cone", -230, OFF, 130, sized(0, 0, 0.6, cone())),
);

const crane = () => [line(["M-40 0V-1300M40 0V-1300M-40 0", times(8, () => "l80 -80l-80 -80"), "M-760 -1300H260M-700 -1360H200M-760 -1300", times(8, () => "l60 -60l60 60"), "M-500 -1360L0 -1480L200 -1360M0 -1480v120"], "#f0c368", 11), box(210, -1220, 110, 80, STONE), box(-70, -1200, 100, 90, CORAL, 12), line("M-560 -1300V-800l-100 90m100 -90l100 90", SLATE, 4), box(-560, -680, 320, 34, RED, 3)];
const mixer = () => [shadow(300), line("M-90 -10L0 -170L90 -40", SLATE, 14), disc(90, -40, 40, INK), turned(0, -230, -32, path("M-90 40Q-100 -50 -50 -110H50Q100 -50 90 40Q80 90 0 90T-90 40Z", ORANGE), box(0, 10, 186, 18, dark(ORANGE)), oval(0, -110, 52, 15, dark(ORANGE, 0.4)))];
const barrier = () => [shadow(340), withMirror(line("M120 -200L140 -4", SLATE, 12)), box(0, -150, 330, 60, WHITE, 6), path(spread(4, -140, 100, (x) => `M${x - 14} -150l30 -60h40l-30 60Z`), RED)];

export const buildingSite = exterior(
  "building_site",
  { name: "Building site", about: "Scaffolding on a half-built wall, with a crane, a mixer and a trestle table.", solids: "metal", ambience: "machinery", keywords: "construction site, construction, work site, worksite, job site, jobsite, scaffold, scaffolding, roadworks, demolition, obra, chantier, baustelle | site | junkyard, scrapyard, dig site" },
  distance({ sun: [760, -860] }, skyline(-960, 960, -200, 560, "#c6dbea", 5), at(400, -200, crane())),
  at(0, -WALL, fence(1920, "#a9c4d9", 250)),
  band(-WALL, BOTTOM, "#dfc8a4"),
  ridge(-60, 26, "#e9d5b3", 3),
  pebbles(16, [-920, -150, 920, 380], "#cfb794"),
  hang("building", -600, -400, -WALL, path("M-380 0V-940H-60v92H44v92h104v138H252v184H356V0Z", "#e0a48c"), line(spread(19, -46, -874, (y) => `M-380 ${y}H${y > -430 ? 350 : y > -610 ? 246 : y > -750 ? 142 : y > -845 ? 38 : -66}`), "#ebbba3", 4), box(150, -230, 150, 170, "#8a7f9b"), box(150, -400, 190, 24, STONE), line("M-20 0V-1080M380 0V-1080M-380 -1040H400M-20 -680L380 -1040", SLATE, 12), box(10, -660, 820, 24, PINE, 4)),
  door(-790, -470, PINE, { frame: STONE }),
  stand("ladder", -290, -90, 160, ladder(800), spot("mark ladder", 0, 30, 130, 700, { facing: "left", words: "scaffold, scaffolding" })),
  stand("sand", 850, OFF, 165, path("M-220 0Q-80 -60 -30 -190Q0 -220 30 -190Q90 -60 220 0Z", "#f0d49c")),
  stand("mixer", 640, OFF, 140, mixer(), spot("mark mixer", -200, 40, 120, 400, { facing: "right", roles: "builder, worker" })),
  stand("barrier", 330, 380, 170, barrier()),
  stand("cone", 850, 480, 50, shadow(120), cone()),
  seatedAt("table", 60, 160, 95, { width: 280, art: table(280, WOOD, box(-30, 0, 150, 22, BLUE, 11), at(90, 0, arch(0, -4, 66, 40, GOLD), box(0, 0, 86, 8, GOLD, 4))), chair: crate(150), called: "crate", left: { roles: "foreman, architect, engineer" } }),
);

export const street = exterior(
  "street",
  { name: "Street", about: "Shop fronts along a pavement, with a bus stop and a bench.", solids: "stone", ambience: "traffic", keywords: "high street, main street, shopping street, sidewalk, pavement, street corner, bus stop, crosswalk, crossing, storefront, shopfront, alleyway, avenue, calle, rue, straße, strasse, rua | alley" },
  distance({ sun: [360, -1560] }, skyline(-960, 960, -200, 1150, "#c6dbea", 2)),
  [[-640, 1250, "#f3c4b3", TEAL, loaf], [0, 1080, "#f8e3ab", CORAL, (colour) => seedling(colour)], [640, 1320, "#b9d3e3", LILAC, packet]].map(([x, h, colour, trim, wares]) =>
    at(x, -WALL, box(0, 0, 640, h, colour), box(0, 20 - h, 664, 36, pale(colour, 0.5), 8), grid(3, -200, 200, h > 1200 ? 2 : 1, 200 - h, h > 1200 ? 440 - h : 200 - h, (dx, y) => at(dx, y + (h > 1200 ? 0 : 40), lattice(104, 140))), box(0, 0, 610, 690, pale(trim, 0.1), 6), box(x ? 140 : 0, -130, x ? 280 : 540, 400, GLASS, 8), layer("lamplight", box(x ? 140 : 0, -130, x ? 280 : 540, 400, "#ffe9b0", 8)), [-150, -300].map((y) => at(x ? 140 : 0, y, row(x ? 260 : 500, 86, wares), box(0, 12, x ? 280 : 540, 12, WHITE))), at(0, -610, awning(640, trim, 9)), x > 0 && [box(-150, 0, 220, 560, dark(trim, 0.14), 6), box(-150, -260, 150, 250, GLASS, 8)]),
  ),
  paving("#e0d8d0", flags),
  band(96, BOTTOM, "#aeadbf"),
  band(84, 108, "#cfc9cb"),
  door(-790, -460, dark(TEAL), { glazed: true, frame: pale(TEAL), words: "shop, store" }),
  stand("street lamp", -330, OFF, 150, streetLamp()),
  stand("bus stop", 560, 440, 110, shadow(100), box(0, 0, 14, 680, SLATE), disc(0, -700, 66, RED), disc(0, -700, 52, WHITE), box(0, -680, 66, 44, SLATE, 8), box(0, -702, 52, 16, GLASS), path([discOutline(-18, -678, 7), discOutline(18, -678, 7)], INK), box(0, -400, 90, 130, WHITE, 6), writing(-30, -504, 60, 4, STEEL, 26), spot("mark bus stop", -130, 40, 120, 480, { facing: "left" })),
  settle("bench", 40, 20, 120, bench()),
  stand("planter", 850, OFF, 130, sized(0, -70, 1.5, sapling(GREEN)), crate(170, 110, WOOD)),
);

const palm = (h, lean) => [line(`M0 0Q${lean * 0.1} ${-h * 0.6} ${lean} ${-h}`, "#c09b78", 52), at(lean, -h, spread(8, -128, 128, (degrees, i) => leaf(0, 0, degrees, 340, i % 2 ? "#6fbf8c" : "#5aab84", 0.2)), path([discOutline(-20, 16, 20), discOutline(18, 22, 20)], WALNUT))];
const vine = (h) => [line(`M0 0${times(Math.round(h / 200), () => "q22 50 0 100t0 100").join("")}`, "#5a9f7c", 8), times(Math.round(h / 110), (i) => leaf(0, 70 + i * 104, i % 2 ? 120 : -120, 58, "#79bd88", 0.4))];

export const jungle = exterior(
  "jungle",
  { name: "Jungle", about: "Palms, vines and great leaves round an old stone temple.", keywords: "rainforest, rain forest, tropical forest, amazon, tropics, ruins, lost temple, selva, dschungel | | zoo, safari, prehistoric" },
  layer("distance", layer("sky", wash("#9fd8c8", "#e9f5d0", TOP, -200, 5)), layer("by night", starfield(24, [-700, -950, 700, -560])), thicket(8, 3, 50, "#b4dab8"), at(60, -220, times(5, (i) => box(0, -i * 90, 760 - i * 130, 92, i % 2 ? "#bfcdb9" : "#b4c4b2", 6)), box(0, 0, 110, 450, "#d0dbc6"), box(0, -450, 150, 110, "#bfcdb9"), arch(0, -450, 56, 80, "#8aa39a")), treeline(-250, 84, "#8fc99a", 4)),
  sunbeams(),
  lawn("#d3c596", "#86c283"),
  tall(canopy(-1720, "#56a482", 2), canopy(-1480, "#63ad84", 3)),
  [[-420, -250, 1150], [470, 300, 1040]].map(([x, narrow, h]) => hang("vine", x, narrow, -1760, vine(h))),
  stand("palm", -830, -500, 176, palm(900, 130), spot("mark tree", 190, 50, 120, 700, { facing: "left", words: "palm" })),
  stand("palm", 860, 520, 176, palm(1000, -150)),
  [[-620, -400], [660, 420]].map(([x, narrow]) => stand("leaves", x, narrow, 160, fronds(320, "#63b384", 7, 66, 0.3), sized(0, 0, 2, flower(CORAL, 60)))),
  settle("log", -170, -130, 105, log()),
  stand("rock", 290, 250, 110, rock(200, 170, "#b4c0b4"), surface("rock", 130, 170)),
  verge("#5aab84"),
);

const parasol = (colour) => [line("M0 0V-720", SAND, 11), path("M-260 -620Q-200 -780 0 -780T260 -620Z", colour), path("M-130 -620Q-100 -770 0 -780Q100 -770 130 -620Z", WHITE), path("M-44 -620Q-34 -770 0 -780Q34 -770 44 -620Z", colour)];

export const pool = exterior(
  "pool",
  { name: "Pool", about: "The side of a swimming pool, with a lounger and a parasol.", solids: "stone", ambience: "stream", keywords: "swimming pool, poolside, pool party, water park, lido, swimming lesson, piscina, piscine, schwimmbad" },
  distance({ sun: [-80, -850] }, treeline(-520, 90, "#a5d3a4", 2), sized(240, -1300, 0.8, hotAirBalloon())),
  wall(WHITE, planks, -500, -400),
  band(-410, -380, "#f0e2cc"),
  band(-384, -WALL, "#8fd6e6"),
  line([-340, -280].map((y) => `M-960 ${y}H960`), clear(WHITE, 0.5), 6),
  line(scatter(10, 3, [-920, -360, 880, -210], (x, y) => `M${x} ${y}q14 -9 28 0t28 0`), "#e3f7f8", 4),
  layer("ambient bob", line("M130 -290a62 22 0 0 1 124 0a62 22 0 0 1 -124 0", CORAL, 26)),
  paving("#f3e3cb", flags),
  band(-WALL - 6, -WALL + 16, WHITE),
  line("M-60 -176v-130q0 -40 -30 -40t-30 50M40 -176v-130q0 -40 -30 -40t-30 50", STEEL, 11),
  stand("palm", -880, -540, 170, palm(880, 150)),
  stand("parasol", 560, 270, 130, parasol(TEAL)),
  noted("lounger", { depth: 122, narrow: 250 }, sized(-520, -120, 0.88, shadow(640), line("M-220 -110L-250 -4M230 -110L260 -4", WOOD, 14), box(0, -104, 620, 36, GOLD, 16), box(-250, -136, 120, 34, WHITE, 16), lying("lounger", { words: "sunbed, deck chair" }))),
  seatedAt("table", 560, 270, 115, { width: 230, art: bistroTable(230, WHITE, at(50, 0, goblet(ORANGE))), chair: chair(CORAL, SLATE) }),
  mark("water", -20, -20, 150, { words: "pool, edge", roles: "lifeguard, swimmer" }),
);
