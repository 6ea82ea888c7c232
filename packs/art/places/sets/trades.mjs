// Where people make and move things.
import { carton, cone, jar, row, tin } from "../kit/clutter.mjs";
import { cog } from "../kit/features.mjs";
import { casement, countryView, door, pendant, pinboard, plate, skyView, skyline, writing } from "../kit/fittings.mjs";
import { barrel, crate, drawers, ladder, rack, stool, table } from "../kit/furniture.mjs";
import { distance, fence, pebbles, ridge } from "../kit/nature.mjs";
import { BLUE, CORAL, CREAM, GOLD, INK, OAK, ORANGE, PINE, RED, SAGE, SLATE, STEEL, STONE, TEAL, WHITE, WOOD, dark, pale } from "../kit/palette.mjs";
import { BOTTOM, attic, band, dado, flags, floor, plain, planks, truss, wall } from "../kit/shell.mjs";
import { OFF, SEAT, WALL, exterior, hang, interior, mark, seatedAt, shadow, spot, stand } from "../kit/stage.mjs";
import { arch, at, box, boxOutline, disc, discOutline, grid, line, oval, path, poly, sized, spread, times, turned, withMirror } from "../kit/svg.mjs";

const toolboard = (w) => [
  plate(w, 270, PINE),
  path(
    grid(Math.round(w / 44), 24 - w / 2, w / 2 - 24, 6, -246, -24, (x, y) => boxOutline(x, y, 5, 5)),
    WOOD,
  ),
  at(-w * 0.38, -60, box(0, 0, 17, 160, OAK, 7), box(0, -140, 76, 34, SLATE, 7)),
  at(-w * 0.18, -40, poly(STEEL, -14, 0, -30, -150, 30, -150, 14, 0), box(0, -146, 66, 56, RED, 16), box(0, -164, 34, 18, PINE, 8)),
  [0, 0.1].map((k, i) => at(w * k, -70 - i * 20, line(`M0 0V${-110 + i * 20}m-16 -34q-8 34 16 34t16 -34`, SLATE, 13))),
  [0.22, 0.29].map((k, i) => at(w * k, -80, line("M0 0V-90", SLATE, 6), box(0, -80, 22, 66, i ? TEAL : GOLD, 9))),
  at(w * 0.41, -150, line(discOutline(0, 0, 28), CORAL, 14)),
];

const toolbox = () => [
  line("M-26 -56v-18h52v18", INK, 7),
  box(0, 0, 130, 58, RED, 8),
  box(0, -34, 130, 5, dark(RED, 0.2)),
  box(0, -26, 20, 20, STEEL, 3),
];

const tyres = (count) => [
  shadow(220),
  times(count, (i) => [
    box((i % 2) * 8, -i * 62, 190, 60, INK, 24),
    line(
      spread(5, -60, 60, (x) => `M${x} ${-i * 62 - 16}l8 -28`),
      SLATE,
      5,
    ),
  ]),
];

export const workshop = interior(
  "workshop",
  {
    name: "Workshop",
    about: "A workbench under a wall of tools, with paint tins, tyres and a timber loft.",
    keywords:
      "garage, shed, workroom, repair shop, auto shop, maker space, makerspace, forge, smithy, basement, cellar, carpentry, art studio, craft room, atelier, taller, werkstatt, craft table, woodshop, wood shop, pottery studio, inventor's workshop, bike shop, body shop, tailor's workshop, artist's studio, painter's studio, sculptor's studio, blacksmith, cobbler's shop, printing press, print shop, mechanic's, sótano, keller, garaje, garagem, machine shop, metal shop, tire shop, tyre shop",
  },
  wall("#c5d8d2", planks),
  attic(
    "#c5d8d2",
    at(0, -440, cog(96, GOLD, OAK)),
    at(190, -330, cog(62, TEAL, OAK)),
    at(-380, 0, crate(230, 180)),
    at(-150, 0, barrel()),
    at(320, 0, carton(220, 150), at(10, -150, carton(140, 90))),
  ),
  floor("#c4bcb8", flags, OAK),
  door(-800, -450, CORAL, { frame: OAK }),
  hang("tools", -190, 20, -540, toolboard(580)),
  hang("window", 370, OFF, -560, casement(280, 280, countryView, { frame: CREAM })),
  hang("plan", -560, OFF, -620, plate(120, 170, BLUE, 3), at(0, -100, cog(28, pale(BLUE, 0.6), BLUE)), writing(-38, -42, 76, 2, WHITE, 16)),
  pendant(-190, 20, -890, SAGE),
  stand(
    "shelves",
    760,
    520,
    165,
    rack(330, 760, 4, WOOD, (w, i) => (i % 2 ? row(w, 90, (colour) => sized(0, 0, 1.6, tin(colour)), i) : row(w, 136, () => carton(120, 96)))),
  ),
  stand("chest", 370, OFF, 165, shadow(300), drawers(0, 0, 270, 290, 4, RED), at(0, -290, row(200, 64, jar))),
  stand("tyres", 850, OFF, 70, tyres(3)),
  seatedAt("workbench", -170, -20, 95, {
    width: 460,
    art: table(460, WOOD, at(-90, 0, toolbox()), at(70, -40, cog(32, STEEL, WOOD))),
    chair: stool(RED, SLATE),
    called: "stool",
    words: "bench, table",
  }),
  mark("tools", 250, 340, 70, { facing: "left", roles: "mechanic, carpenter, inventor, builder, engineer, elf" }),
);

const cartons = (w, seed) =>
  row(w, 150, (colour, i) => (i + seed) % 5 !== 3 && carton(132, 104 + ((i + seed) % 3) * 26, (i + seed) % 4 ? undefined : pale(colour, 0.1)));

const forklift = () => [
  shadow(480),
  line("M-60 -200V-430H110L150 -200", INK, 15),
  line("M-130 -30V-500M-130 -70H-300", SLATE, 18),
  at(-224, -80, carton(150, 130)),
  box(60, -190, 60, 110, INK, 18),
  path("M-110 -50V-190H20L50 -220H200Q226 -220 226 -190V-50Z", "#f5c55f"),
  [-40, 160].map((x) => [disc(x, -54, 54, INK), disc(x, -54, 24, STEEL)]),
];

export const warehouse = interior(
  "warehouse",
  {
    name: "Warehouse",
    about: "Tall racks of boxes, a ladder, a forklift and a packing table.",
    outside: "car_park",
    solids: "crate",
    ambience: "machinery",
    keywords:
      "storeroom, store room, stockroom, stock room, storage, depot, loading dock, loading bay, hangar, mailroom, distribution centre, distribution center, almacén, supply closet, supply room, storage closet, utility closet, janitor's closet, broom closet, back room, walk in freezer, cold room, fulfillment center, fulfilment centre, garbage room, food bank, lager, lagerhalle, entrepôt, armazém, goods in, dispatch area, racking, mail room, post room | closet, cupboard | forklift",
  },
  wall("#ccd5dc", planks),
  dado("#b4bfcc", plain, 130),
  [-340, 0, 340].map((x) => at(x, -1420, casement(270, 170, skyView, { frame: STEEL, columns: 3, rows: 1 }))),
  truss(SLATE, -1640),
  floor("#c6c3c4", flags, SLATE),
  band(-62, -50, GOLD),
  door(-810, -450, BLUE, { frame: GOLD, porthole: true }),
  hang("warning", -810, -450, -820, poly(INK, -62, 0, 0, -108, 62, 0), poly(GOLD, -48, -8, 0, -92, 48, -8), line("M0 -62v22m0 18v1", INK, 9)),
  stand("rack", -290, 20, 172, rack(640, 1380, 6, ORANGE, cartons)),
  stand(
    "rack",
    300,
    580,
    172,
    rack(640, 1380, 6, ORANGE, (w, i) => cartons(w, i + 2)),
  ),
  stand("ladder", 30, 300, 150, ladder(760, TEAL), spot("mark ladder", 0, 30, 130, 700, { facing: "left", words: "shelf, shelves, rack" })),
  hang("notices", 780, OFF, -700, pinboard(240, 180)),
  stand("forklift", 740, OFF, 135, forklift()),
  pendant(-420, -380, -1130, SLATE, -1640),
  seatedAt("table", -330, -110, 80, {
    width: 300,
    art: table(300, SLATE, carton(110, 70)),
    chair: crate(150, SEAT, OAK),
    called: "crate",
    left: { words: "box" },
    right: { words: "box" },
  }),
  mark("forklift", 400, OFF, 90, { facing: "right", roles: "driver, worker" }),
);

const crane = () => [
  line(
    [
      "M-40 0V-1300M40 0V-1300M-40 0",
      times(8, () => "l80 -80l-80 -80"),
      "M-760 -1300H260M-700 -1360H200M-760 -1300",
      times(8, () => "l60 -60l60 60"),
      "M-500 -1360L0 -1480L200 -1360M0 -1480v120",
    ],
    "#f0c368",
    11,
  ),
  box(210, -1220, 110, 80, STONE),
  box(-70, -1200, 100, 90, CORAL, 12),
  line("M-560 -1300V-800l-100 90m100 -90l100 90", SLATE, 4),
  box(-560, -680, 320, 34, RED, 3),
];

const mixer = () => [
  shadow(300),
  line("M-90 -10L0 -170L90 -40", SLATE, 14),
  disc(90, -40, 40, INK),
  turned(
    0,
    -230,
    -32,
    path("M-90 40Q-100 -50 -50 -110H50Q100 -50 90 40Q80 90 0 90T-90 40Z", ORANGE),
    box(0, 10, 186, 18, dark(ORANGE)),
    oval(0, -110, 52, 15, dark(ORANGE, 0.4)),
  ),
];

const barrier = () => [
  shadow(340),
  withMirror(line("M120 -200L140 -4", SLATE, 12)),
  box(0, -150, 330, 60, WHITE, 6),
  path(
    spread(4, -140, 100, (x) => `M${x - 14} -150l30 -60h40l-30 60Z`),
    RED,
  ),
];

export const buildingSite = exterior(
  "building_site",
  {
    name: "Building site",
    about: "Scaffolding on a half-built wall, with a crane, a mixer and a trestle table.",
    solids: "metal",
    ambience: "machinery",
    keywords:
      "construction site, construction, work site, worksite, job site, jobsite, scaffold, scaffolding, roadworks, demolition, obra, chantier, baustelle | site | junkyard, scrapyard, dig site",
  },
  distance({ sun: [760, -860] }, skyline(-960, 960, -200, 560, "#c6dbea", 5), at(400, -200, crane())),
  at(0, -WALL, fence(1920, "#a9c4d9", 250)),
  band(-WALL, BOTTOM, "#dfc8a4"),
  ridge(-60, 26, "#e9d5b3", 3),
  pebbles(16, [-920, -150, 920, 380], "#cfb794"),
  hang(
    "building",
    -600,
    -400,
    -WALL,
    path("M-380 0V-940H-60v92H44v92h104v138H252v184H356V0Z", "#e0a48c"),
    line(
      spread(19, -46, -874, (y) => `M-380 ${y}H${y > -430 ? 350 : y > -610 ? 246 : y > -750 ? 142 : y > -845 ? 38 : -66}`),
      "#ebbba3",
      4,
    ),
    box(150, -230, 150, 170, "#8a7f9b"),
    box(150, -400, 190, 24, STONE),
    line("M-20 0V-1080M380 0V-1080M-380 -1040H400M-20 -680L380 -1040", SLATE, 12),
    box(10, -660, 820, 24, PINE, 4),
  ),
  door(-790, -470, PINE, { frame: STONE }),
  stand("ladder", -290, -90, 160, ladder(800), spot("mark ladder", 0, 30, 130, 700, { facing: "left", words: "scaffold, scaffolding" })),
  stand("sand", 850, OFF, 165, path("M-220 0Q-80 -60 -30 -190Q0 -220 30 -190Q90 -60 220 0Z", "#f0d49c")),
  stand("mixer", 640, OFF, 140, mixer(), spot("mark mixer", -200, 40, 120, 400, { facing: "right", roles: "builder, worker" })),
  stand("barrier", 330, 380, 170, barrier()),
  stand("cone", 850, 480, 50, shadow(120), cone()),
  seatedAt("table", 60, 160, 95, {
    width: 280,
    art: table(280, WOOD, box(-30, 0, 150, 22, BLUE, 11), at(90, 0, arch(0, -4, 66, 40, GOLD), box(0, 0, 86, 8, GOLD, 4))),
    chair: crate(150),
    called: "crate",
    left: { roles: "foreman, architect, engineer" },
  }),
);
