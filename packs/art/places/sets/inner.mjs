// A ward, a newsroom's set, a factory, an attic, and the inside of a body.
import { carton, globe, mug, papers, row, teddy, vase } from "../kit/clutter.mjs";
import { chest, cobweb, cog, curtainScreen, drip } from "../kit/features.mjs";
import { casement, countryView, cross, display, door, landscape, picture, pinboard, plate, skyView, skyline, striplight, townView } from "../kit/fittings.mjs";
import { bedstead, chair, crate, drawers, floorLamp, lying, officeChair, stool, table, waitingSeats } from "../kit/furniture.mjs";
import { blob, cloud, pebbles, ridge, starfield, treeline, wash } from "../kit/nature.mjs";
import { CORAL, CREAM, GOLD, INK, LAMP, LILAC, MINT, OAK, ORANGE, PINE, PINK, RED, SLATE, STEEL, TEAL, WALNUT, WHITE, WOOD, clear, dark } from "../kit/palette.mjs";
import { TOP, band, beam, boards, bricks, checks, dado, flags, floor, pipe, plain, planks, rug, stripes, truss, upstairs, wall } from "../kit/shell.mjs";
import { DESK, OFF, hang, interior, mark, seat, seated, seatedAt, shadow, spot, stand, surface, tall } from "../kit/stage.mjs";
import { at, box, disc, discOutline, layer, line, mirrored, noted, oval, path, poly, scatter, sized, spread, turned, withMirror } from "../kit/svg.mjs";

const heartMonitor = () => [
  shadow(150),
  line("M0 -6V-440M-46 -6H46", SLATE, 10),
  box(0, -420, 190, 150, WHITE, 14),
  layer("glow", box(0, -448, 162, 108, "#4f6f80", 6), line("M-70 -496h36l12 -34l20 62l14 -28h58", "#a8ecc4", 5)),
];

export const ward = interior(
  "ward",
  {
    name: "Ward",
    about: "A hospital bed with a monitor and a drip, and chairs for visitors.",
    solids: "stone",
    keywords:
      "hospital, hospital room, hospital ward, hospital bed, emergency room, er, icu, intensive care, recovery room, operating room, operating theatre, maternity ward, infirmary, sick bay, hospice, hôpital, krankenhaus, nurses' station, nurse's station, nursing station, patient's room, patient room, bedside, delivery room, urgencias, urgences, notaufnahme, pronto socorro",
  },
  wall("#dfeaf3"),
  dado("#bfd6e6", plain),
  upstairs("#e0f0ec", stripes, WHITE, at(0, -520, disc(0, 0, 130, WHITE), cross(80, CORAL)), withMirror(at(450, -300, casement(300, 320, townView, { blind: MINT }))), waitingSeats(TEAL)),
  floor("#cfdcd9", checks),
  door(-810, -470, "#9cc7d6", { porthole: true }),
  hang("sign", -810, -460, -850, disc(0, 0, 46, WHITE), cross(28, CORAL)),
  hang("panel", -130, -60, -600, plate(520, 70, WHITE, 20), [CORAL, TEAL, GOLD].map((colour, i) => disc(i * 50 - 200, -35, 13, colour)), layer("glow", box(110, -24, 220, 22, LAMP, 10))),
  hang("picture", -130, -60, -720, picture(220, 150, landscape, WHITE)),
  hang("window", 480, 380, -500, casement(400, 360, townView, { blind: MINT, rows: 1 })),
  striplight(-130, -60),
  stand("curtain", 850, OFF, 170, curtainScreen(240)),
  stand("monitor", -540, OFF, 160, heartMonitor()),
  stand("drip", -410, -340, 165, drip()),
  noted("hospital bed", { depth: 112, narrow: 30 }, sized(-130, -110, 0.89, bedstead("#a9d3d0", STEEL), lying("bed", { roles: "patient" }), seat("edge", 110, "right"))),
  seated("chair", 340, 330, 80, "left", chair(TEAL, SLATE), { roles: "visitor" }),
  stand("table", 580, 480, 140, shadow(170), drawers(0, 0, 150, DESK, 3, WHITE), at(0, -DESK, vase()), surface("table", 150, DESK)),
  mark("bedside", 700, OFF, 50, { facing: "left", roles: "nurse, doctor, surgeon" }),
);

const worldMap = (r) => [
  disc(0, 0, r, "#7fa3dc"),
  line([`M${-r} 0H${r}M0 ${-r}V${r}`, `M0 ${-r}a${r / 2} ${r} 0 0 1 0 ${2 * r}a${r / 2} ${r} 0 0 1 0 ${-2 * r}`, [-1, 1].map((way) => `M${-r * 0.86} ${(way * r) / 2}H${r * 0.86}`)], "#c4d9f6", r / 26),
];

export const newsStudio = interior(
  "news_studio",
  {
    name: "News studio",
    about: "A presenters' desk before a skyline, with a screen and studio lamps.",
    solids: "stone",
    ambience: undefined,
    keywords: "tv studio, television studio, news, newsroom, news room, news desk, news set, newscast, news broadcast, weather forecast, talk show, game show, quiz show, morning show, plató",
  },
  wall("#6f86bd", stripes),
  layer("glow", band(-820, -330, "#9db7e6"), skyline(-960, 960, -330, 330, "#8aa6dc", 4), skyline(-960, 960, -330, 210, "#7c98d0", 9), band(-836, -820, "#d6e6fb"), band(-330, -316, "#f5a9a0")),
  tall(at(0, -1380, disc(0, 0, 250, "#8199cf"), worldMap(210))),
  truss(SLATE, -960),
  [-700, -240, 240, 700].map((x) => turned(x, -940, x / 30, box(0, 50, 70, 76, INK, 12), layer("glow", oval(0, 50, 32, 10, LAMP)))),
  floor("#a3b3d9", plain, SLATE),
  oval(0, -30, 800, 96, "#b9c6e6"),
  door(-810, -470, "#8199cf", { frame: SLATE }),
  display("screen", 540, 200, { width: 560, bottom: -560, frame: WHITE, face: "#5f7fc4", lit: true, words: "map, slides" }, at(0, -158, worldMap(110))),
  seated("chair", -330, -210, 120, "right", officeChair(SLATE), { roles: "anchor, newsreader, presenter, host" }),
  seated("chair", 70, 170, 120, "left", officeChair(SLATE), { roles: "guest" }),
  stand(
    "desk",
    -130,
    -20,
    80,
    shadow(800),
    poly(WHITE, -330, 0, -370, -200, 370, -200, 330, 0),
    box(0, -70, 690, 44, CORAL),
    sized(0, -96, 1, disc(0, 0, 66, WHITE), worldMap(56)),
    box(0, 26 - DESK, 780, 26, "#d6e3f6", 13),
    at(-60, -DESK, papers()),
    at(70, -DESK, mug()),
    surface("desk", 780, DESK),
  ),
  mark("front", 760, OFF, 40, { facing: "left", roles: "reporter, forecaster, weather forecaster, contestant" }),
);

const gauge = () => [disc(0, 0, 40, WHITE), line("M0 0L20 -22", RED, 6), disc(0, 0, 6, INK)];

export const factory = interior(
  "factory",
  {
    name: "Factory",
    about: "A conveyor belt out of a great machine, under pipes and cogs.",
    solids: "metal",
    ambience: "machinery",
    keywords: "factory floor, assembly line, production line, shop floor, manufacturing, conveyor belt, engine room, boiler room, power plant, power station, refinery, fábrica, usine, fabrik, recycling plant, recycling centre, recycling center, manufacturing plant, processing plant, bottling plant, packing line, mill, steel mill, plant floor, recycling yard | plant | oil rig, sewage works",
  },
  wall("#cfd6dc", bricks),
  dado("#b0bfc9", plain, 130),
  truss(SLATE, -1640),
  [-340, 0, 340].map((x) => at(x, -1300, casement(270, 260, skyView, { frame: STEEL, columns: 3 }))),
  pipe("M-960 -930H600Q660 -930 660 -870V-700", TEAL, 36),
  pipe("M-960 -1100H760Q820 -1100 820 -1040V-700", CORAL, 30),
  floor("#c0c0c6", flags, SLATE),
  band(-62, -50, GOLD),
  door(-810, -470, TEAL, { frame: GOLD, porthole: true }),
  hang("cogs", -380, -160, -740, cog(74, "#b5c0cf", "#cfd6dc"), at(140, 62, cog(48, "#e3cf9f", "#cfd6dc"))),
  hang("notices", 130, OFF, -660, pinboard(260, 190)),
  stand("belt", 40, 20, 160, shadow(1100), line(spread(4, -460, 460, (x) => `M${x} -200V-6`), SLATE, 16), box(0, -190, 1100, 56, INK, 28), path(spread(14, -520, 520, (x) => discOutline(x, -218, 15)), STEEL), spread(4, -420, 360, (x) => at(x, -246, carton(120, 92)))),
  stand(
    "machine",
    720,
    480,
    150,
    shadow(480),
    box(0, 0, 440, 680, "#93b4c9", 30),
    box(-170, -230, 100, 200, dark("#93b4c9", 0.35), 12),
    [-90, 20, 130].map((x) => at(x, -570, gauge())),
    box(60, -300, 240, 160, STEEL, 12),
    layer("glow", at(60, -410, row(210, 52, (colour) => disc(0, 0, 15, colour)))),
    line("M-20 -346H140", SLATE, 14),
    path(spread(5, -190, 150, (x) => `M${x - 14} -20l30 -50h40l-30 50Z`), GOLD),
    spot("mark machine", -320, 70, 120, 480, { facing: "right", roles: "worker, operator, engineer, mechanic", words: "belt, conveyor, controls" }),
  ),
  seatedAt("table", -400, -230, 70, { width: 220, art: table(220, SLATE, papers()), chair: stool(ORANGE, SLATE), called: "stool" }),
);

export const loft = interior(
  "attic",
  {
    name: "Attic",
    about: "Boxes, a trunk and an old lamp under the rafters.",
    keywords: "loft, garret, lumber room, desván, grenier, dachboden, sótão",
    outside: "suburb",
  },
  wall("#dfc4a0", planks),
  tall(layer("outside", layer("sky", box(0, -1100, 1920, 680, "#b4e0f2")), layer("by night", starfield(24, [-950, TOP, 950, -1400])), sized(-380, -1600, 0.7, cloud())), box(340, -1100, 130, 480, CORAL), poly("#dfc4a0", -960, -900, 0, -1500, 960, -900)),
  withMirror(poly(OAK, 0, -1400, 960, -760, 960, -1110, 0, -1560), line("M0 -1390L960 -750", WALNUT, 40), line("M600 -985V-185M600 -760L400 -960", WOOD, 32)),
  beam(WOOD, -950),
  floor(WOOD, boards, OAK),
  rug(0, 900, LILAC),
  door(-810, -470, PINE, { frame: OAK, words: "stairs, hatch" }),
  hang("window", 0, 60, -560, casement(280, 300, countryView, { arched: true, frame: CREAM })),
  layer("by day", poly(clear("#fffbd6", 0.2), -140, -560, 140, -560, 420, -60, -60, -60)),
  hang("cobweb", 584, 540, -934, mirrored(cobweb(190))),
  stand("boxes", 790, 470, 165, shadow(380), carton(300, 220), at(-20, -220, carton(220, 170)), at(0, -390, globe())),
  stand("lamp", -480, OFF, 165, floorLamp(PINK)),
  stand("picture", 430, OFF, 170, turned(0, 0, 4, picture(240, 300, landscape, GOLD))),
  stand("boxes", -320, OFF, 170, shadow(240), carton(220, 160), at(0, -160, teddy())),
  seatedAt("trunk", 0, 0, 90, { width: 240, art: sized(0, 0, 1.3, chest()), chair: crate(160), called: "crate", words: "chest, box" }),
);

const corpuscle = (r, colour) => [oval(0, 0, r, r * 0.72, colour), oval(0, 0, r * 0.52, r * 0.32, dark(colour, 0.1))];

export const bloodstream = interior(
  "bloodstream",
  {
    name: "Bloodstream",
    about: "The inside of a body, with cells drifting by.",
    solids: "earth",
    ambience: "underwater",
    outside: "bloodstream",
    keywords: "blood stream, blood vessel, artery, vein, human body, inside the body, immune system, intestine, petri dish, under the microscope, plant cell, animal cell, human cell, inside a cell, cell membrane, nucleus, cytoplasm, digestive system, nervous system, circulatory system, inside the heart, human heart, inside the brain, human brain, inside the stomach, inside the lungs, red blood cells, capillary, inside a leaf, inside a plant, chloroplast, mitochondria, inside a nose, inside the nose, inside an ear, inside the eye, inside a body, inside a brain, inside a stomach, microscope slide, microscopic world, small intestine, esophagus, oesophagus, cuerpo humano, corps humain, digestive tract, leaf cell, blood cell, skin cell, nerve cell, living cell, single cell, cell wall, stem cell, brain cell, human ear, human eye, human nose, human stomach, human skin | body, stomach, gut, brain, lungs | womb, throat",
  },
  layer(
    "distance",
    wash("#f0a9ac", "#fbdcd0", TOP, -150),
    line("M-960 -620q300 -160 560 -40t560 -60t800 40M-400 -660q60 -200 260 -300M420 -790q120 160 300 220M-960 -1300q500 200 900 -60t1020 40", "#f3b9b8", 40),
    scatter(16, 4, [-920, -1700, 920, -330], (x, y, i) => turned(x, y, i * 47, corpuscle(40 + (i % 3) * 14, "#eea0a0"))),
  ),
  treeline(-210, 84, "#eba3a8", 3),
  path(
    scatter(16, 2, [-940, -250, 940, -200], (x, y) => discOutline(x, y, 13)),
    "#d98a9c",
  ),
  ridge(-140, 24, "#f6c0b8", 2, { waves: 6 }),
  ridge(-50, 20, "#f9d0c4", 3, { waves: 5 }),
  pebbles(12, [-920, -100, 920, 380], "#f0b7b0"),
  hang("cell", -660, -360, -800, layer("ambient bob", turned(0, 0, -20, corpuscle(96, "#e58585")))),
  hang("cell", 640, 340, -840, blob(0, 0, 84, 80, WHITE), blob(8, 6, 34, 28, "#d9c9ec")),
  seated("cell", -380, -270, 100, "right", [shadow(260), sized(0, -62, 1, oval(0, 0, 124, 64, "#e58585"), oval(0, -26, 66, 20, "#d67880"))]),
  seated("cell", 380, 270, 100, "left", [shadow(260), sized(0, -62, 1, oval(0, 0, 124, 64, "#e58585"), oval(0, -26, 66, 20, "#d67880"))]),
);
