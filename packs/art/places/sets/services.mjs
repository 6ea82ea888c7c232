// A dentist's, a launderette, a fire station, a trade fair and a dance floor.
import { bottle, jar, laptop, mug, packet, palmPlant, papers, row } from "../kit/clutter.mjs";
import { balloons, molar } from "../kit/features.mjs";
import { banner, bars, casement, clock, display, door, pinboard, plate, shelf, star, striplight, townView, writing } from "../kit/fittings.mjs";
import { bistroTable, counter, cupboards, drawers, ladder, lockers, sofa, stool, table, tap, waitingSeats } from "../kit/furniture.mjs";
import { BLUE, BRIGHTS, CORAL, GLASS, GOLD, INK, LAMP, LILAC, MINT, PINE, PINK, RED, SLATE, STEEL, TEAL, WHITE, clear, dark, pale } from "../kit/palette.mjs";
import { TOP, band, bricks, carpet, checks, dado, dots, flags, floor, gallery, stripes, tiles, truss, upstairs, wall } from "../kit/shell.mjs";
import { DESK, OFF, WALL, hang, interior, mark, seated, seatedAt, servedAt, settle, shadow, spot, stand, surface, tall } from "../kit/stage.mjs";
import { arch, at, box, cycle, disc, discOutline, grid, layer, line, oval, path, poly, sized, spread, times, turned, withMirror } from "../kit/svg.mjs";

const dentalChair = (colour) => [
  shadow(380),
  poly(STEEL, -70, 0, -36, -100, 46, -100, 80, 0),
  turned(-70, -110, -22, box(0, 0, 60, 250, colour, 28), box(0, -256, 54, 80, dark(colour), 24)),
  turned(84, -114, 38, box(50, 20, 130, 38, colour, 18)),
  box(4, -90, 190, 40, colour, 18),
];
const examLamp = () => [
  shadow(120),
  line("M0 -6V-640L150 -760L280 -700M-44 -6H44", STEEL, 15),
  turned(290, -690, 14, layer("glow", poly(clear(LAMP, 0.22), -56, 20, 56, 20, 130, 320, -130, 320), box(0, 30, 104, 20, LAMP, 10)), arch(0, 20, 136, 68, WHITE)),
];

export const dentist = interior(
  "dentist",
  {
    name: "Dentist's",
    about: "A dentist's chair under its lamp, with a sink and a picture of a tooth.",
    solids: "stone",
    keywords: "dentist's office, dentists office, dentist office, dentist's chair, dentist's surgery, dental, dental office, dental clinic, dental practice, dental surgery, orthodontist, dentista, dentiste, zahnarzt",
  },
  wall("#dcedf2"),
  dado("#b9dbd9", tiles, 192),
  upstairs("#e6f0e6", stripes, WHITE, at(0, -430, disc(0, 0, 190, TEAL), sized(0, 110, 1.1, molar(WHITE))), withMirror(at(480, -300, casement(280, 320, townView, { blind: MINT })))),
  floor("#cbd8e2", checks),
  door(-810, -470, "#9cc7d6", { porthole: true }),
  hang("poster", 250, 170, -560, plate(230, 270, WHITE), box(0, -14, 202, 242, TEAL, 6), sized(0, -56, 0.75, molar(WHITE)), star(66, -212, 20, GOLD)),
  hang("window", 680, OFF, -540, casement(320, 300, townView, { blind: MINT, rows: 1 })),
  stand("lamp", -500, -400, 165, examLamp()),
  stand("sink", 680, 470, 165, cupboards(440, MINT, WHITE, at(-80, 0, tap()), at(110, 0, row(150, 56, jar)))),
  seated("chair", -220, -150, 90, "right", dentalChair(TEAL), { roles: "patient" }),
  stand("trolley", 130, 110, 130, shadow(170), drawers(0, -18, 140, 200, 3, WHITE), withMirror(disc(46, -10, 10, INK)), box(0, -218, 180, 10, STEEL, 4), line("M-40 -232v-50M0 -232v-60M36 -232v-44", SLATE, 6), surface("trolley", 160, DESK, { words: "tray" })),
  seated("stool", 380, 370, 80, "left", stool(CORAL, SLATE)),
  mark("service", 170, 170, 50, { facing: "left", roles: "dentist, hygienist, doctor, nurse" }),
);

const washer = (load) => [
  box(0, 0, 236, 290, WHITE, 12),
  box(0, -236, 236, 5, STEEL),
  disc(-78, -262, 12, SLATE),
  box(56, -252, 70, 20, MINT, 4),
  disc(0, -124, 86, STEEL),
  disc(0, -124, 68, "#a9cfe3"),
  path("M-66 -110q30 -30 60 -4t70 -10A68 68 0 0 1 -66 -110Z", load),
  line("M-36 -150q12 -22 36 -24", WHITE, 8),
];

export const launderette = interior(
  "launderette",
  {
    name: "Launderette",
    about: "A wall of washing machines, with seats and a table for folding.",
    solids: "stone",
    keywords: "laundromat, laundrette, laundry, laundry room, utility room, dry cleaner, dry cleaners, lavandería, laverie, waschsalon, lavanderia, pressing | | washing machine, tumble dryer",
  },
  wall("#d9ebe3"),
  dado("#f3e0b4", tiles, 256),
  upstairs("#f3e3d6", dots, WHITE, line("M-720 -520Q0 -400 720 -520", SLATE, 5), spread(6, -520, 520, (x, i) => box(x, -270 - Math.abs(x) / 14, 140, 190, pale(cycle(BRIGHTS, i)), 10))),
  floor("#b9c9d6", checks),
  door(-810, -470, CORAL, { glazed: true }),
  hang("notices", -450, -170, -560, pinboard(260, 200)),
  hang("shelf", -80, OFF, -620, shelf(280, WHITE, row(260, 64, packet))),
  hang("clock", -80, OFF, -810, clock(50, TEAL)),
  striplight(-300, -250),
  striplight(500, 300),
  stand("machines", 520, 380, 170, shadow(820), grid(3, -244, 244, 2, -294, 0, (x, y, column, i) => at(x, y, washer(cycle(BRIGHTS, column + i * 3)))), spot("mark machines", -300, 70, 120, 480, { facing: "right", words: "machine, washer, dryer" })),
  settle("chair", -400, -260, 110, waitingSeats(GOLD)),
  stand("table", 30, 110, 125, table(240, PINE, times(4, (i) => box(0, -i * 22, 110, 21, pale(BRIGHTS[i]), 9))), surface("table", 240, DESK)),
);

const fireEngine = () => [
  shadow(1100),
  turned(-470, -520, 90, sized(0, 0, 0.55, ladder(1300, STEEL))),
  box(-130, -80, 780, 400, RED, 24),
  path("M270 -80V-480H450L530 -300V-80Z", RED),
  path("M310 -440H426L480 -310H310Z", GLASS),
  spread(3, -380, 120, (x) => [box(x, -220, 210, 220, STEEL, 10), line(spread(5, -410, -250, (y) => `M${x - 90} ${y}h180`), dark(STEEL, 0.08), 5)]),
  box(5, -170, 1050, 28, GOLD),
  layer("glow", arch(370, -480, 70, 44, "#8fc4f6")),
  [-330, 350].map((x) => [disc(x, -88, 88, INK), disc(x, -88, 42, STEEL)]),
];

export const fireStation = interior(
  "fire_station",
  {
    name: "Fire station",
    about: "A fire engine in its bay, with a pole and lockers.",
    solids: "stone",
    keywords: "firehouse, fire house, fire department, fire hall, parque de bomberos, caserne, feuerwache | | ambulance station",
  },
  wall("#e9cdb9", bricks),
  gallery("#f0dcc4", bricks, RED, at(-330, 0, lockers(3, RED)), at(300, 0, sofa(BLUE))),
  floor("#c6c4cc", flags, SLATE),
  band(-70, -58, GOLD),
  door(-810, -470, RED, { porthole: true }),
  [130, 430, 730].map((x) => hang("window", x, x === 130 ? 200 : OFF, -700, casement(220, 190, townView, { rows: 1 }))),
  hang("bell", -420, -220, -760, disc(0, 0, 56, RED), disc(0, 0, 16, GOLD)),
  stand("engine", 380, 260, 172, fireEngine(), spot("mark engine", -200, 80, 120, 480, { facing: "right", words: "truck, fire engine, fire truck" })),
  stand("pole", -570, OFF, 150, oval(0, 0, 90, 16, INK), box(0, 0, 18, -TOP + 200, GOLD)),
  seatedAt("table", -300, -230, 80, { width: 220, art: table(220, SLATE, mug()), chair: stool(RED, SLATE), called: "stool" }),
);

const rollUp = (colour) => [shadow(240), box(0, -20, 210, 640, colour, 6), disc(0, -520, 62, WHITE), star(0, -520, 40, colour), writing(-70, -400, 140, 4, WHITE, 40), box(0, 0, 230, 24, STEEL, 8)];

export const expo = interior(
  "expo",
  {
    name: "Trade fair",
    about: "A stand with a screen, a counter and banners, in an exhibition hall.",
    solids: "stone",
    ambience: "chatter",
    keywords: "trade show, trade fair, trade show booth, trade stand, exhibition stand, exhibition hall, convention, convention centre, convention center, job fair, career fair, careers fair, networking event, product launch, messe | | showroom",
  },
  wall("#dfe3ec"),
  truss(STEEL, -1020),
  tall(truss(STEEL, -1620), [-360, 0, 360].map((x, i) => at(x, -1600, banner(200, 400, BRIGHTS[i], star(0, 0, 56, WHITE))))),
  floor("#a9b4d6", carpet, SLATE),
  hang("stand", 200, 200, -WALL, layer("accent", box(0, 0, 1240, 720, "#bfdfe3"), box(0, -720, 1300, 90, TEAL, 12)), withMirror(box(630, 0, 26, 720, WHITE)), disc(-150, -765, 28, WHITE), line("M-100 -765h270", WHITE, 22)),
  door(-810, -470, STEEL, { frame: SLATE, porthole: true }),
  display("screen", 380, 200, { width: 560, bottom: -540, lit: true }, at(0, -30, bars(440, 250))),
  stand("banner", -520, OFF, 165, rollUp(CORAL)),
  stand("plant", 870, OFF, 160, palmPlant()),
  servedAt("counter", 480, 350, 85, {
    width: 380,
    art: counter(380, TEAL, WHITE, at(-110, 0, papers()), at(110, 0, laptop())),
    post: "pitch",
    roles: "salesperson, salesman, saleswoman, rep, founder, recruiter, exhibitor",
    words: "booth, stand",
  }),
  seatedAt("table", -240, -240, 110, { width: 200, art: bistroTable(200, WHITE, mug(GOLD)), chair: stool(CORAL, SLATE), called: "stool" }),
  mark("queue", 160, 60, 25, { facing: "right", roles: "customer, visitor, candidate" }),
);

const speaker = () => [shadow(240), box(0, 0, 210, 480, "#4f4a6b", 14), [[-130, 76], [-340, 50]].map(([y, r]) => [disc(0, y, r, SLATE), disc(0, y, r * 0.4, INK)])];
const mirrorBall = (r) => [line(`M0 0V${TOP}`, STEEL, 4), layer("glow", disc(0, 0, r, "#dfe3f6"), line([-0.5, 0, 0.5].map((k) => `M${-r * 0.84} ${k * r}H${r * 0.84}M${k * r} ${-r * 0.84}V${r * 0.84}`), "#a9afd9", 4))];

export const nightclub = interior(
  "nightclub",
  {
    name: "Nightclub",
    about: "A lit dance floor under a mirror ball, with decks and loudspeakers.",
    ambience: "chatter",
    keywords: "night club, disco, dance floor, dance club, rave, karaoke, karaoke bar, discoteca, boîte de nuit | club | arcade",
  },
  wall("#6a5c9c", stripes),
  gallery("#5f5390", stripes, PINK, at(-300, 0, sofa("#b9689c")), at(330, 0, balloons(1, 460))),
  layer("glow", [-620, -200, 240, 660].map((x, i) => poly(clear(cycle(["#ff9fd0", "#8fe9f0", "#ffe98f"], i), 0.16), x, -1020, x * 0.5 - 220, -WALL, x * 0.5 + 220, -WALL))),
  floor("#8a78bd", checks, INK),
  door(-810, -470, "#b9689c", { porthole: true, frame: INK }),
  hang("mirror ball", 0, 0, -790, mirrorBall(74)),
  hang("neon", -400, OFF, -700, layer("glow", line("M-70 40V-70l110 -26V14M-70 -36l110 -26", "#8fe9f0", 10), path([discOutline(-92, 40, 26), discOutline(18, 14, 26)], "#8fe9f0"))),
  stand("speaker", 840, OFF, 165, speaker()),
  stand("speaker", 180, OFF, 170, speaker()),
  servedAt("decks", 520, 340, 110, { width: 400, art: counter(400, "#7f6fb5", INK, withMirror(oval(100, -8, 70, 10, PINK))), post: "booth", roles: "dj, bartender", words: "bar" }),
  seatedAt("table", -380, -240, 120, { width: 200, art: bistroTable(200, LILAC, bottle(TEAL)), chair: stool(PINK, INK), called: "stool" }),
);
