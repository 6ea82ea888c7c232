// Where people go for a drink, a meal or a night out.
import { ball, bell, bottle, candle, cupcake, dish, fruitBowl, goblet, row, saucepan, steam, teddy, till, tin } from "../kit/clutter.mjs";
import { balloons, elephant, giraffe, popcorn } from "../kit/features.mjs";
import { awning, bunting, casement, chalkboard, clock, countryView, door, fairyLights, landscape, pendant, picture, plate, shelf, star, townView, valance } from "../kit/fittings.mjs";
import { barrel, bench, bistroTable, chair, clothedTable, counter, crate, sofa, stool, table } from "../kit/furniture.mjs";
import { GREEN, blob, bough, distance, hotAirBalloon, lawn, ridge, rock, tree, treeline, verge } from "../kit/nature.mjs";
import { BLUE, BRIGHTS, CORAL, CREAM, GLASS, GOLD, INK, LAMP, LILAC, LIME, OAK, ORANGE, PINE, PINK, RED, SAGE, SAND, SHADOW, SLATE, STEEL, TEAL, WALNUT, WHITE, WOOD, clear, dark, mix, pale } from "../kit/palette.mjs";
import { BOTTOM, CEILING, TOP, attic, band, boards, carpet, checks, dado, dots, floor, gallery, panels, plain, stripes, tiles, upstairs, wall } from "../kit/shell.mjs";
import { DESK, OFF, SEAT, WALL, exterior, hang, interior, mark, seated, seatedAt, servedAt, settle, shadow, stand, surface, tall } from "../kit/stage.mjs";
import { arch, at, box, boxOutline, cycle, disc, discOutline, layer, line, mirrored, noted, oval, path, poly, scatter, sized, spread, times, turned, withMirror } from "../kit/svg.mjs";

const tankard = () => [line("M22 -48q24 0 22 16t-22 16", GLASS, 7), box(0, 0, 46, 60, GOLD, 6), blob(0, -62, 24, 9, WHITE)];
const beerTap = (colour) => [line("M0 0V-70h-24v16", GOLD, 10), box(0, -72, 16, 48, colour, 7)];
const spirits = (w, seed) => row(w, 48, (colour, i) => ((i + seed) % 4 === 3 ? goblet() : bottle(mix(colour, OAK, 0.3))), seed);

const dartboard = () => [
  disc(-5, 7, 76, SHADOW),
  disc(0, 0, 76, INK),
  disc(0, 0, 62, CREAM),
  times(6, (i) => turned(0, 0, i * 60, poly(SLATE, 0, 0, -16, -60, 16, -60))),
  line(discOutline(0, 0, 38), RED, 6),
  disc(0, 0, 10, RED),
];

export const pub = interior(
  "pub",
  {
    name: "Pub",
    about: "A timbered bar with taps, shelves of bottles and a dartboard.",
    ambience: "chatter",
    keywords:
      "bar, tavern, inn, saloon, taproom, alehouse, wine bar, cocktail bar, sports bar, speakeasy, brewery, happy hour, taberna, kneipe | | casino",
  },
  wall("#ead3ae"),
  line([spread(5, -620, 940, (x) => `M${x} ${CEILING}V-400`), "M-620 -880l150 -160M-230 -880l-150 -160M-230 -880l150 -160"], OAK, 26),
  dado("#8fa894", panels, 230),
  attic("#dfc49c", at(-330, 0, barrel(280)), at(-90, 0, barrel(220)), at(260, 0, crate(260, 170), at(0, -170, spirits(220, 1)))),
  floor(OAK, boards, WALNUT),
  door(-800, -460, "#7f9c88", { glazed: true, frame: WALNUT }),
  hang("window", -425, -170, -500, casement(250, 300, townView, { columns: 3, rows: 3, frame: WALNUT })),
  hang("dartboard", -40, OFF, -700, dartboard()),
  hang(
    "back bar",
    550,
    400,
    -400,
    box(0, 0, 740, 500, WALNUT, 12),
    box(0, -16, 700, 466, "#d9bd98", 6),
    [-180, -340].map((y, i) => at(0, y, spirits(680, i * 2), box(0, 14, 700, 14, WALNUT))),
  ),
  pendant(-40, OFF, -880, SAGE),
  pendant(550, 300, -930, SAGE),
  servedAt("bar", 540, 330, 85, {
    width: 640,
    art: counter(640, OAK, WALNUT, at(170, 0, beerTap(RED)), at(240, 0, beerTap(TEAL)), at(-230, 0, tankard())),
    post: "taps",
    roles: "bartender, barman, barmaid, barkeep, innkeeper, landlord, landlady, waiter, waitress, owner",
    words: "counter",
  }),
  seatedAt("table", -330, -250, 85, {
    width: 250,
    art: [barrel(DESK - 14), box(0, 20 - DESK, 250, 20, WOOD, 9), at(-50, -DESK, tankard()), at(50, -DESK, candle())],
    chair: stool(RED, WALNUT),
    called: "stool",
  }),
  mark("queue", 130, -20, 30, { facing: "right", roles: "customer, guest, stranger, traveller, traveler" }),
);

const burger = () => [
  box(0, 0, 110, 22, ORANGE, 10),
  box(0, -20, 118, 18, WALNUT, 9),
  box(0, -36, 124, 9, LIME, 4),
  path("M-56 -44Q-52 -92 0 -92T56 -44Z", ORANGE),
];
const chips = () => [line("M-24 -50l-8 -44M-8 -50v-54M8 -50l3 -48M24 -50l9 -40", GOLD, 12), poly(RED, -30, 0, -40, -64, 40, -64, 30, 0)];
const milkshake = () => [line("M6 -80l14 -40", TEAL, 6), disc(0, -78, 24, WHITE), poly(PINK, -18, 0, -28, -76, 28, -76, 18, 0)];
const booth = (colour) => [
  shadow(220),
  box(-72, -20, 70, 330, dark(colour), 30),
  box(-56, -110, 62, 226, colour, 26),
  line("M-76 -280h40M-76 -230h40M-76 -180h40", pale(colour), 5),
  box(0, 0, 190, 96, CREAM, 6),
  box(4, -88, 200, 42, colour, 18),
];

export const diner = interior(
  "diner",
  {
    name: "Diner",
    about: "A red booth in the window, and a counter under pictures of burgers and shakes.",
    ambience: "chatter",
    keywords:
      "fast food, fast food restaurant, burger bar, burger joint, burger place, drive thru, drive through, takeaway, takeout, snack bar, chip shop, sandwich shop, pizza place, pizza shop, taco stand, truck stop, ice cream shop, ice cream parlour, ice cream parlor, lanchonete, heladería, sorveteria, eisdiele, imbiss, taquería, hamburguesería, kebab shop, hot dog joint",
  },
  wall("#cfe8e0"),
  dado("#f7efe0", tiles, 192),
  band(-420, -396, CORAL),
  upstairs(
    "#f6dfd0",
    plain,
    CORAL,
    at(0, -200, disc(0, -190, 270, TEAL), disc(0, -190, 240, CREAM), sized(0, -40, 3.2, burger())),
    withMirror(at(520, -260, casement(260, 340, townView))),
  ),
  floor("#b9c0d0", checks, CORAL),
  door(-810, -470, CORAL, { glazed: true, frame: STEEL }),
  hang("window", -300, -150, -470, casement(560, 380, townView, { rows: 1, frame: WHITE, blind: PINK })),
  hang(
    "menu",
    540,
    370,
    -700,
    [burger, chips, milkshake].map((dish, i) =>
      at(i * 220 - 220, 0, plate(204, 220, SLATE, 14), layer("glow", box(0, -10, 184, 200, "#fff6dc", 8), at(0, -66, dish()), line("M-46 -36h92", STEEL, 10))),
    ),
  ),
  hang("clock", 100, OFF, -800, clock(56, RED)),
  hang("hatch", 760, OFF, -470, box(0, 0, 300, 170, STEEL, 8), box(0, -12, 276, 146, "#e9dcc8", 4), at(-50, -12, saucepan(TEAL)), at(80, -12, bell())),
  pendant(-300, -150, -900, RED),
  servedAt("counter", 540, 350, 85, {
    width: 600,
    art: counter(600, TEAL, WHITE, at(170, 0, till()), at(-220, 0, sized(0, 0, 0.7, milkshake()))),
    post: "till",
    roles: "waiter, waitress, server, cashier, cook, chef, employee, worker, manager, owner",
    words: "register",
  }),
  seatedAt("table", -310, -230, 90, {
    width: 280,
    art: bistroTable(280, WHITE, sized(-50, 0, 0.55, burger()), sized(20, 0, 0.6, bottle(RED)), sized(70, 0, 0.5, chips())),
    chair: booth(RED),
    called: "booth",
    left: { words: "chair" },
    right: { words: "chair" },
  }),
  mark("queue", 150, 20, 30, { facing: "right", roles: "customer, guest, tourist", words: "line" }),
);

const lunchTray = (colour) => [box(0, 0, 130, 9, colour, 4), at(-22, -8, arch(0, 0, 62, 26, SAND)), disc(38, -24, 15, RED)];

export const canteen = interior(
  "canteen",
  {
    name: "Canteen",
    about: "A serving counter, a drinks machine and a table with trays.",
    ambience: "chatter",
    keywords: "cafeteria, school cafeteria, lunchroom, lunch room, lunch hall, dining hall, mess hall, refectory, food court, cantine, kantine, comedor, mensa, cantina, refeitório, réfectoire",
    outside: "playground",
  },
  wall("#f6ecc8"),
  dado("#b9d9c8", tiles, 256),
  gallery("#e6efd6", plain, SAGE, spread(3, -460, 460, (x) => at(x, -220, casement(320, 420, countryView))), table(320, PINE, fruitBowl())),
  floor("#d6c9b8", checks, SAGE),
  door(-810, -470, SAGE, { porthole: true }),
  hang("window", -330, -150, -520, casement(520, 350, countryView, { columns: 3, rows: 1 })),
  hang("menu", 430, 330, -690, chalkboard(280, 220)),
  hang("plates", 770, OFF, -700, shelf(300, WHITE, row(280, 88, dish))),
  bunting(-620, 240, -960, 40),
  stand(
    "drinks machine",
    110,
    OFF,
    170,
    shadow(270),
    box(0, 0, 240, 600, CORAL, 16),
    layer("glow", box(-26, -170, 156, 400, GLASS, 8), times(4, (i) => at(-26, -186 - i * 96, row(150, 48, tin, i * 2)))),
    box(86, -380, 36, 110, WHITE, 6),
    box(-26, -60, 150, 60, dark(CORAL, 0.3), 8),
  ),
  servedAt("counter", 600, 370, 85, {
    width: 540,
    art: counter(540, STEEL, WHITE, at(190, 0, saucepan(SLATE), at(0, -96, steam())), at(-190, 0, fruitBowl())),
    post: "servery",
    roles: "cook, chef, server, cashier, lunch lady, dinner lady",
  }),
  seatedAt("table", -300, -220, 80, { width: 340, art: table(340, TEAL, at(-85, 0, lunchTray(ORANGE)), at(85, 0, lunchTray(BLUE))), chair: chair(GOLD, SLATE) }),
  mark("queue", 230, 60, 30, { facing: "right", words: "line" }),
);

const present = (w, h, colour) => [box(0, 0, w, h, colour, 5), box(0, 0, 16, h, WHITE), line(`M0 ${-h}q-44 -40 -34 0ZM0 ${-h}q44 -40 34 0Z`, WHITE, 7)];
const birthdayCake = () => [
  box(0, 0, 160, 9, WHITE, 4),
  box(0, -8, 132, 62, PINK, 10),
  path(`M-66 -60q0 -12 12 -12H54q12 0 12 12${times(4, () => "q-16.5 26 -33 0").join("")}Z`, WHITE),
  [-36, 0, 36].map((x) => sized(x, -70, 0.55, candle().slice(1))),
];

export const party = interior(
  "party",
  {
    name: "Party",
    about: "A room hung with bunting and balloons, with a cake and presents.",
    ambience: "chatter",
    keywords: "birthday party, house party, office party, celebration, baby shower, wedding reception, prom, school dance, fiesta, fête d'anniversaire, festa, hotel ballroom, function room, banquet room, gala, wedding venue, dinner party, cumpleaños, anniversaire, geburtstag, geburtstagsfeier, aniversário, soirée, wedding buffet, wedding dinner, wedding party, wedding toast, best man speech | birthday",
    outside: "garden",
  },
  wall("#f9e3d3", dots),
  dado("#cfe3e6"),
  attic("#f3d9c8", at(-260, 0, balloons(1, 330)), at(60, 0, present(200, 150, TEAL)), at(300, 0, present(140, 220, GOLD))),
  floor(PINE, boards),
  path(
    scatter(40, 3, [-940, -150, 940, 300], (x, y) => boxOutline(x, y, 14, 7)),
    PINK,
  ),
  door(-810, -470, LILAC),
  hang("window", -280, -140, -500, casement(300, 330, countryView, { curtains: TEAL })),
  hang("picture", 380, 320, -580, picture(240, 180, landscape, GOLD)),
  bunting(-960, 0, -990, 70),
  bunting(0, 960, -990, 70),
  fairyLights(60, 960, -860, 50),
  stand("balloons", -570, OFF, 165, balloons(0, 760)),
  stand("balloons", 830, 480, 165, balloons(3, 720)),
  stand("presents", 760, OFF, 120, shadow(330), at(-70, 0, present(150, 120, TEAL)), at(80, 0, present(120, 170, CORAL)), at(-70, -124, present(90, 70, GOLD))),
  settle("sofa", -290, -230, 135, sofa(BLUE), { words: "couch" }),
  stand("table", 380, 310, 120, clothedTable(380, LILAC, birthdayCake(), withMirror(at(136, 0, cupcake(TEAL)))), surface("table", 380, DESK)),
  mark("cake", 100, 40, 60, { facing: "right" }),
);

const plushRow = (count, colour) =>
  spread(count, -(count - 1) * 95, (count - 1) * 95, (x) => [box(x, -60, 170, 250, colour, 50), box(x, -40, 176, 80, pale(colour, 0.1), 24), box(x + 95, 0, 24, 170, dark(colour, 0.3), 10)]);

export const cinema = interior(
  "cinema",
  {
    name: "Cinema",
    about: "Rows of red seats under the projector's beam.",
    keywords: "movie theater, movie theatre, movies, movie house, multiplex, screening room, picture house, cine, kino",
  },
  wall("#7a6b9c", stripes),
  gallery("#6b5f90", stripes, GOLD, plushRow(8, "#b9687a"), withMirror(star(420, -520, 70, GOLD)), at(0, -540, disc(0, 0, 130, STEEL), times(5, (i) => turned(0, 0, i * 72, disc(0, -76, 30, SLATE))))),
  floor("#8c6a88", carpet, INK),
  door(-810, -470, "#a9687c", { porthole: true, frame: INK, words: "exit" }),
  hang("exit", -810, -470, -810, layer("glow", box(0, 0, 110, 44, "#a8ecb4", 8), line("M-28 -22h56l-14 -11m14 11l-14 11", WHITE, 6))),
  hang("projector", 140, 100, -840, plate(150, 100, INK), layer("glow", poly(clear(LAMP, 0.1), -20, -50, 20, -50, 620, -200, -620, -200), disc(0, -50, 60, clear(LAMP, 0.25)), disc(0, -50, 26, LAMP))),
  [-420, 700].map((x) => hang("lamp", x, OFF, -780, layer("glow", disc(0, -30, 90, clear(LAMP, 0.12)), path("M-50 -40H50Q44 20 0 20T-50 -40Z", "#f6d9a0")))),
  hang("back rows", 200, 320, -WALL, sized(0, -190, 0.68, plushRow(12, "#96607f")), box(0, 0, 1640, 200, "#6f5a84"), sized(0, 10, 0.8, plushRow(10, "#a9667c"))),
  settle("chair", -130, -90, 90, [shadow(620), sized(0, 0, 1.08, plushRow(3, "#cf7478"))], { apart: 400 }),
  seated("chair", 480, OFF, 90, "left", [shadow(220), sized(0, 0, 1.08, plushRow(1, "#cf7478"))]),
  stand("table", 760, 400, 90, bistroTable(170, GOLD, popcorn()), surface("table", 170, DESK, { words: "popcorn" })),
);

const canvas = (top, bottom, narrowing, colour) =>
  path(
    spread(9, -1040, 880, (x) => `M${x} ${bottom}h120L${(x + 120) * narrowing} ${top}h${-120 * narrowing}Z`),
    colour,
  );
const drum = (w, h, colour) => [shadow(w + 30), poly(colour, -w / 2, 0, -w * 0.42, -h, w * 0.42, -h, w / 2, 0), star(0, -h / 2, Math.min(w, h) * 0.27, WHITE), box(0, 14 - h, w * 0.92, 18, GOLD, 8)];

export const circus = interior(
  "circus",
  {
    name: "Circus",
    about: "A sawdust ring under a striped tent, with a trapeze.",
    solids: "sand",
    ambience: "chatter",
    keywords: "circus tent, big top, circus ring, circo, cirque, zirkus",
    outside: "funfair",
  },
  wall("#f6e6cf"),
  canvas(-900, -WALL, 1, "#efb9ac"),
  band(TOP, -900, "#f0dcc4"),
  canvas(TOP, -900, 0.12, "#e39a90"),
  valance(-880, TEAL),
  fairyLights(-960, 0, -840, 70),
  fairyLights(0, 960, -840, 70),
  hang("trapeze", 330, 200, -700, layer("ambient swing", line("M-80 -1000V0M80 -1000V0", WHITE, 5), line("M-96 0H96", GOLD, 13))),
  tall(line("M-540 -1230H540", SLATE, 5), withMirror(box(440, -900, 26, 560, GOLD), box(440, -1214, 170, 22, RED, 8))),
  band(-WALL, BOTTOM, "#ecd3a0"),
  band(-270, -WALL, BLUE),
  band(-286, -264, GOLD),
  spread(12, -880, 880, (x) => star(x, -226, 22, WHITE)),
  oval(0, -30, 620, 96, "#f6e3b8"),
  door(-790, -460, RED, { arched: true, frame: GOLD, words: "curtain" }),
  stand("hoop", 780, OFF, 150, shadow(140), line("M0 0V-360M-50 -5H50", SLATE, 12), line(discOutline(0, -480, 120), ORANGE, 16)),
  stand("ball", 600, OFF, 110, shadow(150), ball(70, LILAC)),
  seated("stool", -380, -240, 110, "right", drum(190, SEAT, CORAL)),
  seated("stool", 400, 380, 110, "left", drum(190, SEAT, TEAL)),
  stand("stand", 170, 160, 150, drum(170, DESK, LILAC), surface("stand", 150, DESK)),
  mark("ring", -60, -40, 20, { facing: "front", roles: "ringmaster, clown, magician, acrobat" }),
);

const bigWheel = (r) => [
  line(`M${-r * 0.5} 0L0 ${-r - 90}L${r * 0.5} 0`, "#b5bcd9", 22),
  at(
    0,
    -r - 90,
    line([discOutline(0, 0, r), discOutline(0, 0, r * 0.55), times(12, (i) => `M0 0L${r * Math.sin((i * Math.PI) / 6)} ${r * Math.cos((i * Math.PI) / 6)}`)], WHITE, 9),
    times(12, (i) => at(r * Math.sin((i * Math.PI) / 6), r * Math.cos((i * Math.PI) / 6), path("M-40 16H40Q40 72 0 72T-40 16Z", pale(cycle(BRIGHTS, i), 0.15)), layer("lamplight", disc(0, 0, 13, LAMP)))),
    disc(0, 0, 30, GOLD),
  ),
];
const marquee = (w, colour) => [
  box(0, 0, w, 300, WHITE),
  path(
    spread(4, -w * 0.43, w * 0.43, (x) => boxOutline(x, 0, w / 7, 300)),
    colour,
  ),
  path("M0 -250Q-10 -90 -90 0H90Q10 -90 0 -250Z", dark(colour, 0.45)),
  line("M0 -540v-80", OAK, 6),
  poly(GOLD, 0, -620, 76, -598, 0, -576),
  [1, 0.6, 0.2].map((k, i) => path(`M${-(w / 2 + 30) * k} -290Q${-w * 0.2 * k} -380 0 -550Q${w * 0.2 * k} -380 ${(w / 2 + 30) * k} -290Z`, i % 2 ? WHITE : colour)),
];

export const funfair = exterior(
  "funfair",
  {
    name: "Funfair",
    about: "A big wheel, a striped tent and a popcorn stall.",
    ambience: "chatter",
    keywords: "fair, fun fair, fairground, county fair, carnival, amusement park, theme park, ferris wheel, roller coaster, carousel, boardwalk, parque de atracciones, kirmes",
  },
  distance(
    { sun: [-760, -860] },
    line(["M200 -230C420 -230 440 -800 640 -800S800 -360 960 -440", spread(6, 480, 900, (x, i) => `M${x} -200V${[-620, -770, -800, -700, -540, -440][i]}`)], "#c9c4e3", 13),
    noted("wheel", { only: "wide" }, at(-130, -200, bigWheel(330))),
    tall(at(0, -480, line("M-240 290L-200 0M240 290L200 0", "#b5bcd9", 22), bigWheel(440))),
    treeline(-250, 70, "#b0d8a8", 3),
  ),
  lawn("#f0dcb4"),
  hang("tent", -680, -400, -WALL, marquee(520, CORAL)),
  stand("stall", 600, 350, 165, withMirror(box(210, 0, 16, 740, WHITE)), at(0, -700, awning(520, LILAC))),
  servedAt("stall", 600, 350, 95, {
    width: 440,
    art: counter(440, GOLD, WHITE, at(-150, 0, popcorn()), at(150, 0, teddy())),
    post: "pitch",
    roles: "vendor, seller, attendant, clown",
    words: "counter, stand, booth",
  }),
  stand("balloons", 900, OFF, 120, balloons(2, 640)),
  settle("bench", -230, -210, 115, bench(TEAL)),
  mark("queue", 240, 40, 25, { facing: "right", roles: "customer, tourist", words: "line" }),
  verge(),
);

export const zoo = exterior(
  "zoo",
  {
    name: "Zoo",
    about: "A path by a paddock with a giraffe and an elephant.",
    keywords: "zoological garden, safari park, wildlife park, animal park, enclosure, zoológico, tierpark",
  },
  distance({ sun: [160, -860] }, treeline(-420, 120, "#b5d9b5", 2), ridge(-290, 50, "#dfd9a4", 3), tall(sized(-240, -1200, 0.8, hotAirBalloon(GOLD)))),
  hang("rocks", -80, OFF, -260, rock(420, 200, "#d3c4b8"), at(200, 10, rock(220, 110, "#dfd0c0"))),
  hang("giraffe", 600, 380, -230, sized(0, 0, 0.88, giraffe())),
  hang("elephant", -520, -300, -240, mirrored(elephant("#b9c0d6"))),
  lawn("#e9d9b4"),
  line(["M-960 -330H960M-960 -250H960", spread(13, -900, 900, (x) => `M${x} -350V-180`)], WOOD, 16),
  stand("tree", -880, -560, 172, tree(GREEN, 800)),
  bough(GREEN),
  stand(
    "sign",
    850,
    OFF,
    130,
    shadow(110),
    box(0, 0, 20, 340, OAK),
    box(0, -320, 180, 150, SAGE, 16),
    oval(0, -374, 30, 24, WHITE),
    path(
      spread(4, -42, 42, (x, i) => discOutline(x, i % 3 ? -428 : -406, 12)),
      WHITE,
    ),
  ),
  settle("bench", -130, -130, 105, bench()),
  mark("fence", 330, 300, 130, { facing: "right", roles: "zookeeper, keeper, guide", words: "enclosure, cage" }),
  verge(),
);
