// Places in a town that are open to all.
import { ball, bell, bottle, candle, cupcake, fruitBowl, goblet, greenery, hangingPlant, jar, loaf, mug, packet, palmPlant, pile, produce, row, rubberPlant, steam, suitcase, till, tin, trophy, vase } from "../kit/clutter.mjs";
import { abstract, awning, banner, bunting, casement, chalkboard, clock, countryView, curtain, door, landscape, pendant, picture, pinboard, plate, shelf, skyView, star, townView, valance } from "../kit/fittings.mjs";
import { bedstead, bench, bistroTable, chair, clothedTable, counter, crate, cupboards, lockers, lowBench, lowTable, lying, rack, shelving, sofa, stool, table, throne, waitingSeats } from "../kit/furniture.mjs";
import { crescent, flame, ridge, starfield } from "../kit/nature.mjs";
import { BLUE, BRIGHTS, CORAL, CREAM, GLASS, GOLD, INK, LAMP, LILAC, LIME, OAK, ORANGE, PINE, PINK, RED, SAGE, SLATE, STEEL, TEAL, WALNUT, WHITE, WOOD, clear, dark, pale } from "../kit/palette.mjs";
import { BOTTOM, TOP, band, beam, boards, bricks, checks, column, dado, flags, floor, gallery, panels, paving, plain, planks, rug, stones, stripes, truss, upstairs, wall } from "../kit/shell.mjs";
import { COUNTER, DESK, OFF, WALL, hang, interior, mark, seated, seatedAt, servedAt, settle, shadow, spot, stand, surface } from "../kit/stage.mjs";
import { arch, at, box, boxOutline, cycle, disc, discOutline, grid, layer, line, mirrored, noted, oval, path, poly, sized, spread, times, turned, withMirror } from "../kit/svg.mjs";

const GUESTS = "customer, guest, client, visitor, shopper, tourist";
const coffeeMachine = () => [box(0, 0, 170, 140, CORAL, 16), box(0, -14, 136, 70, dark(CORAL, 0.3), 6), [-34, 34].map((x) => [box(x, -66, 32, 18, STEEL, 4), sized(x, -16, 0.7, mug(WHITE)), disc(x, -112, 11, WHITE)]), box(0, 0, 180, 15, STEEL, 5)];
const cakeStand = () => [arch(0, -26, 120, 92, clear("#ffffff", 0.55)), box(0, -26, 88, 46, PINE, 6), box(0, -56, 92, 20, PINK, 9), disc(0, -82, 8, RED), line("M-62 -24H62M0 -24V-4M-22 -3H22", WHITE, 7)];

export const cafe = interior(
  "cafe",
  { name: "Cafe", about: "A coffee bar with cakes, a menu board and a table in the window.", ambience: "chatter", keywords: "café, coffee shop, coffeehouse, coffee house, coffee bar, tea room, tearoom, tea shop, bakery, bake shop, ice cream shop, ice cream parlour, ice cream parlor, juice bar, cafeteria, canteen, lunchroom, lunch room, food court, snack bar, sandwich shop, deli, delicatessen, fast food, donut shop, cafetería, panadería, boulangerie, bäckerei, padaria" },
  wall("#e9b9a3", bricks),
  dado("#8fb5ad", planks, 190),
  gallery("#f1dcc0", planks, OAK, withMirror(at(420, -280, casement(260, 380, townView, { arched: true, frame: CREAM }))), at(0, -520, disc(0, 0, 150, "#8fb5ad"), sized(-6, 76, 3, mug(WHITE)), at(0, -60, steam().children)), bistroTable(240, WOOD, vase()), withMirror(at(-200, 0, chair(CORAL)))),
  floor("#d9c3ad", checks, OAK),
  door(-810, -470, "#8fb5ad", { glazed: true, frame: CREAM }),
  hang("window", -330, -170, -450, casement(460, 380, townView, { columns: 2, rows: 1, frame: CREAM }), at(0, -360, sized(0, 0, 0.7, awning(720, CORAL, 9)))),
  hang("menu", 290, 330, -660, chalkboard(300, 250)),
  hang("shelves", 720, OFF, -800, shelf(360, OAK, row(330, 66, jar)), at(0, 130, shelf(360, OAK, row(330, 64, mug, 2)))),
  hang("plant", 30, OFF, -790, hangingPlant(250)),
  pendant(490, 110, -880, GOLD),
  stand("back bar", 700, OFF, 172, cupboards(540, "#8fb5ad", CREAM, at(120, 0, coffeeMachine(), at(0, -150, steam())), at(-90, 0, row(130, 60, packet)))),
  servedAt("counter", 480, 330, 85, { width: 600, art: counter(600, WOOD, CREAM, at(-210, 0, cakeStand()), at(160, 0, till()), at(256, 0, cupcake(PINK))), post: "till", roles: "barista, cashier, waiter, waitress, baker, owner, server, shopkeeper, manager", words: "bar, register" }),
  seatedAt("table", -340, -260, 85, { width: 250, art: bistroTable(250, WOOD, at(-60, 0, mug(WHITE)), at(20, 0, sized(0, 0, 0.7, vase()))), chair: chair(CORAL, WALNUT) }),
  mark("queue", 110, -20, 30, { facing: "right", roles: GUESTS, words: "line" }),
  greenery(),
);

const chandelier = (drop) => [line(`M0 0V${-drop}`, OAK, 5), layer("lamplight", disc(0, -30, 220, clear(LAMP, 0.12))), line("M-140 -30Q-130 50 0 10Q130 50 140 -30M-66 -30Q-60 24 0 10Q60 24 66 -30", GOLD, 9), disc(0, 16, 18, GOLD), [-140, -66, 66, 140].map((x) => at(x, -26, candle()))];
const laid = () => clothedTable(300, RED, candle(), withMirror(at(62, 0, goblet()), box(108, 0, 64, 8, STEEL, 4)));

export const restaurant = interior(
  "restaurant",
  { name: "Restaurant", about: "Candlelit tables under arched windows, with a wine rack.", ambience: "chatter", keywords: "diner, bistro, pizzeria, pizza place, trattoria, steakhouse, sushi bar, noodle bar, eatery, dining hall, dinner, date, pub, bar, tavern, inn, saloon, wedding reception, banquet, restaurante" },
  wall("#d49c96", stripes),
  dado("#e3cdb4", panels, 220),
  gallery("#bd8585", stripes, WALNUT, withMirror(at(440, -260, casement(250, 440, townView, { arched: true, frame: CREAM }))), at(0, -560, sized(0, 0, 1.3, chandelier(240))), clothedTable(280, RED, vase()), withMirror(at(-200, 0, chair(GOLD, WALNUT)))),
  floor(WOOD, boards, WALNUT),
  door(-810, -470, OAK, { porthole: true, frame: CREAM, words: "kitchen" }),
  [[-300, -90], [420, 370]].map(([x, narrow]) => hang("window", x, narrow, -480, casement(260, 400, townView, { arched: true, frame: CREAM, curtains: "#e9c98f" }))),
  hang("painting", 60, OFF, -540, picture(200, 160, landscape, GOLD)),
  hang("chandelier", 60, 140, -860, chandelier(180)),
  stand("wine rack", 810, OFF, 168, shelving(290, 720, 5, WALNUT, (w, i) => row(w, 48, (colour, k) => (i % 2 ? goblet() : bottle(k % 2 ? "#8fb08c" : "#b9737c"))))),
  greenery(),
  seatedAt("table", -220, -40, 65, { width: 300, art: laid(), chair: chair(GOLD, WALNUT), left: { roles: GUESTS }, right: { roles: GUESTS } }),
  seatedAt("table", 490, OFF, 125, { width: 300, art: laid(), chair: chair(GOLD, WALNUT) }),
  mark("service", 150, 370, 50, { facing: "left", roles: "waiter, waitress, server, chef, bartender" }),
);

const groceries = (w, i) => row(w, cycle([64, 52, 44, 62], i), (colour, k) => cycle([packet, tin, bottle, jar], i)(cycle(BRIGHTS, i + (k >> 1))));
const priceTag = (colour) => [line("M0 -110V-260", SLATE, 3), star(0, -60, 74, colour), line("M-16 -40l32 -42", WHITE, 7), path([discOutline(-17, -76, 8), discOutline(17, -46, 8)], WHITE)];

export const shop = interior(
  "shop",
  { name: "Shop", about: "Shelves of groceries, boxes of fruit and a till.", solids: "crate", ambience: "chatter", keywords: "store, supermarket, grocery, grocery store, grocer, greengrocer, corner shop, convenience store, checkout, pharmacy, drugstore, mall, shopping centre, shopping center, bodega, kiosk, gas station, petrol station, tienda, supermercado, magasin, supermarché, laden, supermarkt, loja | aisle, boutique | barber, barbershop, barber shop, hair salon, beauty salon, nail salon, dealership, car dealership, showroom" },
  wall("#f7ecc9"),
  gallery("#e2ecd3", plain, SAGE, withMirror(at(440, 0, shelving(480, 620, 4, WHITE, groceries, "#d5e0cf"))), at(0, -300, casement(260, 380, townView, { arched: true }))),
  floor("#c3d8cf", checks),
  door(-810, -470, SAGE, { glazed: true }),
  stand("shelves", -360, -110, 174, shelving(560, 740, 5, WHITE, groceries, "#dfe3d8")),
  stand("shelves", 640, 400, 174, shelving(640, 740, 5, WHITE, (w, i) => groceries(w, i + 2), "#dfe3d8")),
  hang("window", 125, OFF, -520, casement(270, 270, townView, { rows: 1 })),
  valance(-930, CORAL),
  hang("offer", -640, OFF, -730, sized(0, 0, 0.6, priceTag(GOLD))),
  stand("fruit", -330, -300, 110, table(440, WOOD, row(420, 140, (colour, i) => produce(134, [RED, LIME, ORANGE][i]))), at(-80, 0, produce(150, GOLD)), at(90, 0, produce(150, LILAC)), spot("mark shelves", 300, 20, 120, 480, { facing: "left", words: "shelf, aisle, fruit" })),
  seated("stool", 10, -20, 140, "right", stool(CORAL)),
  seated("crate", -620, 110, 80, "right", crate()),
  servedAt("counter", 520, 350, 80, { width: 480, art: counter(480, CORAL, CREAM, at(150, 0, till()), at(-170, 0, jar(PINK))), post: "till", roles: "shopkeeper, cashier, clerk, assistant, owner, grocer, pharmacist, seller, salesperson, manager", words: "checkout, register" }),
  mark("queue", 190, 30, 25, { facing: "right", roles: GUESTS, words: "line" }),
);

export const reception = interior(
  "reception",
  { name: "Reception", about: "A lobby's front desk, with three clocks, a sofa and luggage.", solids: "stone", keywords: "lobby, front desk, reception desk, foyer, waiting room, check in, concierge, bank, post office, customer service, information desk, ticket office, dmv, entrance hall, recepción, réception, rezeption | hotel, motel, hostel, resort | elevator, lift" },
  wall("#efe3d0"),
  dado("#dcc9ae"),
  gallery("#e6d7bf", panels, GOLD, withMirror(at(470, 0, box(0, 0, 250, 560, WHITE), box(0, 0, 210, 540, "#8fa9c0"), box(0, -400, 60, 34, GOLD, 6), disc(-76, -250, 11, GOLD))), at(0, -540, sized(0, 0, 1.3, chandelier(260))), lowTable(220, WOOD, vase())),
  floor("#d5cdd0", checks),
  rug(-120, 1100, "#d99c94"),
  door(-810, -470, OAK, { glazed: true, frame: GOLD }),
  hang("panel", 470, 420, -WALL, box(0, 0, 720, 855, "#8fa9c0"), path(spread(15, -336, 336, (x) => boxOutline(x, 0, 22, 855)), "#9ab2c7"), [-170, 0, 170].map((x, i) => turned(x, -660, i * 100, clock(52, GOLD))), at(220, -340, plate(190, 190, OAK), grid(3, -56, 56, 2, -140, -60, (x, y) => [line(`M${x} ${y}v34h9`, GOLD, 5), disc(x, y - 4, 10, GOLD)]))),
  hang("painting", -310, -150, -560, picture(340, 250, landscape, GOLD)),
  pendant(-30, OFF, -860, GOLD),
  stand("plant", 30, OFF, 165, palmPlant(GOLD)),
  stand("plant", 880, OFF, 140, rubberPlant(WHITE)),
  settle("sofa", -330, -230, 130, sofa(SAGE), { words: "couch" }),
  stand("luggage", -620, OFF, 100, suitcase(CORAL)),
  servedAt("desk", 470, 320, 80, { width: 560, art: counter(560, WOOD, WHITE, at(-190, 0, bell()), at(190, 0, vase(WHITE))), post: "reception", roles: "receptionist, clerk, concierge, teller, banker, manager, guard, agent", words: "counter, front desk, reception desk" }),
  mark("queue", 110, -30, 25, { facing: "right", roles: GUESTS, words: "line" }),
);

export const hallway = interior(
  "hallway",
  { name: "Hallway", about: "A school corridor with lockers, a notice board and a trophy case.", ambience: "chatter", keywords: "corridor, school hallway, school corridor, school hall, lockers, locker room, changing room, pasillo, couloir, flur | high school, middle school, campus", outside: "playground" },
  wall("#f3ead2"),
  dado("#b9d3c6", plain, 260),
  upstairs("#e3ebdc", plain, WHITE, [-440, 0, 440].map((x) => at(x, -280, casement(320, 380, countryView))), at(-220, 0, lowBench()), at(300, 0, rubberPlant())),
  floor("#d3c9c0", checks, SAGE),
  door(-810, -470, CORAL, { glazed: true }),
  stand("lockers", -310, -40, 172, lockers(5, BLUE), spot("mark locker", 0, 50, 120, 480, { words: "lockers" })),
  stand("lockers", 800, OFF, 172, lockers(3, BLUE)),
  hang("notices", 190, 390, -540, pinboard(300, 220)),
  hang("clock", 190, 200, -860, clock(52, SLATE)),
  stand("trophies", 500, OFF, 170, shelving(230, 620, 4, WOOD, (w, i) => row(w, 88, (colour, k) => ((i + k) % 3 ? trophy() : ball(34, colour))), GLASS)),
  bunting(-620, 20, -920),
  bunting(360, 960, -920),
  settle("bench", 190, 250, 120, lowBench(PINE, 460)),
  stand("table", 760, -190, 110, table(200, PINE, pile()), surface("table", 200, DESK)),
);

const dumbbell = (colour) => [line("M-30 -22H30", STEEL, 9), withMirror(box(32, 0, 22, 44, colour, 7))];

export const gym = interior(
  "gym",
  { name: "Gym", about: "Wall bars, weights, a punchbag and a basketball hoop.", keywords: "gymnasium, fitness, fitness studio, weight room, workout, yoga, yoga studio, dojo, dance studio, sports hall, basketball court, boxing, pe class, gimnasio | | bowling alley, arcade" },
  wall("#dfe6ee", bricks),
  dado("#b9d0de", plain, 150),
  [-350, 0, 350].map((x) => at(x, -1230, casement(280, 300, skyView, { columns: 2 }))),
  truss(CORAL, -1620),
  bunting(-560, 560, -1130),
  floor(PINE, boards),
  line("M-700 -20a700 96 0 0 1 1400 0a700 96 0 0 1 -1400 0M0 -170V420", clear(WHITE, 0.7), 9),
  door(-810, -470, CORAL, { porthole: true }),
  stand("wall bars", -470, OFF, 178, line(["M-130 0V-820M130 0V-820", spread(11, -70, -780, (y) => `M-130 ${y}h260`)], WOOD, 15)),
  hang("hoop", -40, -60, -740, plate(290, 200, WHITE, 14), line("M-56 -24v-84H56v84Z", CORAL, 8), line("M-44 -14l16 90l28 -90l28 90l16 -90M-28 76H28M-36 30H36", "#ffffff", 4), line("M-54 -16H54", ORANGE, 11)),
  hang("mirror", 450, 400, -400, plate(420, 440, STEEL), box(0, -12, 396, 416, GLASS, 4), line("M-130 -220l130 -150M-90 -160l200 -226", WHITE, 14)),
  stand("weights", 450, 400, 160, rack(440, 260, 2, SLATE, (w, i) => row(w, 128, (colour) => sized(0, 0, 1.4, dumbbell(dark(colour))), i * 4)), spot("mark weights", -300, 50, 120, 480, { facing: "right", roles: "trainer, coach, instructor" })),
  hang("punchbag", 820, OFF, -350, line("M0 -380V-1300", SLATE, 6), box(0, 0, 140, 380, RED, 50), box(0, -260, 140, 30, WHITE), box(-46, -30, 18, 200, pale(RED, 0.2), 9)),
  stand("ball", 690, OFF, 110, shadow(170), ball(84, LILAC)),
  settle("bench", -290, -170, 110, lowBench(CORAL)),
  stand("vaulting box", 110, 140, 150, shadow(250), poly(PINE, -116, 0, -90, -200, 90, -200, 116, 0), line("M-104 -66H104M-96 -132H96M-20 -40h40M-20 -106h40", WOOD, 7), box(0, -192, 200, 36, OAK, 16), surface("box", 200, DESK + 3)),
);

const spotlight = (x, lean) => turned(x, -940, lean, layer("glow", poly(clear(LAMP, 0.1), -30, 40, 30, 40, 190, 830, -190, 830)), box(0, 44, 66, 84, INK, 12), layer("glow", oval(0, 44, 30, 9, LAMP)));
const swags = (y, colour) => times(6, (i) => at(i * 320 - 800, y, path("M-170 -70H170V0Q0 130 -170 0Z", colour), line("M-160 0Q0 122 160 0", GOLD, 9), line("M-130 -34Q0 56 130 -34", dark(colour), 8)));
const mask = (colour, smile) => [path("M-80 -90Q0 -60 80 -90Q100 80 0 110Q-100 80 -80 -90Z", colour), line(`M-52 -16q16 -18 32 0M20 -16q16 -18 32 0M-34 ${52 - smile / 3}q34 ${smile} 68 0`, WALNUT, 10)];

export const theatre = interior(
  "theatre",
  { name: "Theatre", about: "A stage between red curtains, with spotlights and a starry backcloth.", keywords: "theater, stage, theatre stage, theater stage, auditorium, concert, concert hall, opera, talent show, comedy club, open mic, backstage, school play, magic show, assembly, keynote, award ceremony, recital, teatro, théâtre, bühne, escenario | | cinema, movie theater, circus, nightclub, club" },
  wall("#6f6fa8", stripes),
  starfield(44, [-760, -960, 760, -420], GOLD),
  sized(300, -720, 1.6, crescent()),
  ridge(-250, 130, "#7f82b8", 2, { waves: 5 }),
  ridge(-200, 80, "#8f95c4", 3, { waves: 4 }),
  floor(WOOD, boards, WALNUT),
  layer("glow", oval(0, -24, 560, 84, clear(LAMP, 0.3))),
  door(-640, -400, "#8588bb", { frame: "#5f5f94", beyond: "#4a4870", words: "wings, stage door" }),
  spotlight(-400, -18),
  spotlight(400, 18),
  [-1, 1].map((way) => noted("curtain", { depth: 150, narrow: -way * 330 }, sized(way * 965, -1060, 1, way < 0 ? mirrored(curtain(330, 910, "#cf6f70")) : curtain(330, 910, "#cf6f70")))),
  noted("arch", { depth: 149 }, swags(-1000, "#c4646a"), wall("#a9616c", stripes, TOP, -1060), beam(GOLD, -1050), beam(GOLD, -1680), line("M-960 -1180H-330Q-300 -1600 0 -1600T330 -1180H960", GOLD, 12), turned(-90, -1380, -14, mask(CREAM, 40)), turned(90, -1350, 14, mask(GOLD, -36)), withMirror(star(440, -1440, 50, GOLD))),
  seatedAt("table", 430, 130, 125, { width: 170, art: bistroTable(170, GOLD), chair: stool(RED, GOLD), called: "stool" }),
  layer("front", spread(7, -840, 840, (x) => [layer("glow", disc(x, 66, 44, clear(LAMP, 0.3))), arch(x, 96, 76, 46, INK)]), band(84, BOTTOM, "#6a5568"), band(84, 98, GOLD)),
  mark("spotlight", 0, -100, 20, { facing: "front", roles: "performer, singer, comedian, magician, host, actor", words: "centre stage, center stage" }),
);

const timetable = (w, h) => times(5, (i) => at(0, -h + 52 + (i * (h - 50)) / 5, line(`M${-w * 0.44} 0h${w * 0.12}`, GOLD, 13), line(`M${-w * 0.24} 0h${w * (0.3 + 0.07 * (i % 3))}`, "#e3e9f5", 13), line(`M${w * 0.32} 0h${w * 0.12}`, i === 2 ? CORAL : LIME, 13)));
const carriage = (colour) => [box(0, 0, 1100, 560, CREAM, 70), box(0, 0, 1100, 220, colour, 12), box(0, -220, 1100, 20, GOLD), box(0, -530, 1020, 44, STEEL, 22), [-410, -220, 220, 410].map((x) => [box(x, -280, 156, 180, "#b7dbe8", 24), layer("lamplight", box(x, -280, 156, 180, "#ffe9b0", 24))]), box(0, -14, 210, 480, dark(colour, 0.08), 18), withMirror(box(50, -260, 70, 190, "#b7dbe8", 16)), box(0, -14, 5, 480, dark(colour, 0.3))];

export const station = interior(
  "station",
  { name: "Station", about: "A platform under a glass roof, with a train, a clock and a ticket desk.", solids: "stone", ambience: "chatter", keywords: "train station, railway station, railway, platform, train platform, subway, subway station, metro, underground station, tube station, bus station, tram stop, estación, gare, bahnhof, estação | station" },
  wall("#e6cdb2", bricks),
  [-640, 0, 640].map((x) => at(x, -1060, casement(540, 620, townView, { arched: true, columns: 4, rows: 3, frame: "#8fb0ab" }))),
  band(-260, -WALL, INK),
  [-130, 990].map((x) => at(x + 70, -214, carriage(TEAL))),
  paving("#d3ccc8", flags),
  band(-WALL, -160, GOLD),
  hang("ticket hall", -830, -490, -WALL, box(0, 0, 380, 860, "#dfb79c"), at(0, 0, box(180, 0, 30, 860, "#cfa68e"))),
  door(-810, -470, "#7fa39e", { glazed: true, frame: CREAM }),
  beam("#7fa39e", -985),
  stand("pillar", 330, OFF, 155, column("#7fa39e", 985, 46)),
  hang("clock", -330, -170, -870, line("M0 0V-120", INK, 8), clock(78, INK)),
  hang("departures", 20, 220, -800, line("M-130 -100V-190M130 -100V-190", INK, 5), box(0, 0, 360, 150, INK, 12), layer("glow", sized(0, -6, 0.5, timetable(660, 290)))),
  settle("bench", -250, -170, 115, bench(WOOD, "#6f8f8c")),
  stand("luggage", 50, OFF, 100, suitcase(CORAL)),
  servedAt("ticket desk", 720, 400, 85, { width: 320, art: counter(320, OAK, CREAM, at(100, 0, bell())), post: "tickets", roles: "clerk, conductor, guard, agent", words: "counter" }),
  mark("train", 190, 120, 140, { words: "platform" }),
);

const airliner = () => [poly(CORAL, 190, -110, 270, -230, 320, -230, 290, -100), path("M-320 -60Q-300 -128 -200 -128H300Q290 -50 160 -40H-260Q-320 -40 -320 -60Z", "#ffffff"), poly(STEEL, -70, -70, 50, -70, 140, -14, 90, -14), path(spread(10, -190, 170, (x) => discOutline(x, -98, 8)), BLUE), path("M-296 -92q16 -22 50 -22v22Z", SLATE), line("M-200 -40v30M20 -40v30", SLATE, 9)];

export const airport = interior(
  "airport",
  { name: "Airport", about: "A departure gate with an aeroplane beyond the glass.", solids: "metal", ambience: "chatter", keywords: "terminal, departure gate, departure lounge, boarding gate, departures, arrivals, baggage claim, passport control, customs, security check, runway, aeropuerto, aéroport, flughafen, aeroporto" },
  wall("#dde5ee"),
  at(0, -1130, casement(1800, 460, (w) => turned(60, -150, 14, sized(0, 0, 0.6, airliner())), { columns: 6, rows: 1, frame: STEEL })),
  truss(WHITE, -1630),
  beam(STEEL, -1010),
  floor("#c5cddc", flags),
  hang("window", 180, 390, -350, casement(1400, 560, (w, h) => [box(0, 0, w, 170, "#b7dfbf"), box(0, 0, w, 120, "#b9bfcf"), line("M-660 -40h120m100 0h120m100 0h120m100 0h120m100 0h120m100 0h120", WHITE, 7), at(520, -160, box(0, 0, 44, 200, CREAM), box(0, -190, 110, 60, SLATE, 14)), sized(-200, -60, 1.15, airliner())], { columns: 5, rows: 1, frame: STEEL })),
  door(-810, -470, STEEL, { glazed: true, words: "gate" }),
  hang("sign", -810, -470, -820, plate(230, 90, GOLD), line("M-10 -45h80l-24 -22m24 22l-24 22", INK, 10), turned(-62, -45, 90, path("M0 -30l6 22l26 14v8l-26 -8v14l8 10h-28l8 -10v-14l-26 8v-8l26 -14Z", INK))),
  hang("departures", 560, 300, -770, line("M-120 -100V-240M120 -100V-240", SLATE, 6), box(0, 0, 360, 180, INK, 12), layer("glow", sized(0, -8, 0.5, timetable(660, 340)))),
  settle("chair", -300, -190, 110, waitingSeats(BLUE), { roles: "passenger, traveller, traveler" }),
  stand("luggage", -10, 70, 100, suitcase(GOLD)),
  servedAt("desk", 600, 370, 80, { width: 400, art: counter(400, BLUE, WHITE, at(130, 0, till())), post: "check in", roles: "agent, attendant, officer, clerk, pilot, guard", words: "counter" }),
  mark("queue", 290, 90, 25, { facing: "right", roles: "passenger, tourist", words: "line" }),
  mark("window", 130, OFF, 140),
);

const torch = () => [layer("lamplight", disc(0, -90, 150, clear("#ffc978", 0.16))), poly(WALNUT, -8, 50, -20, -50, 20, -50, 8, 50), box(0, 0, 46, 14, SLATE, 5), at(0, -48, flame(0.55))];
const crown = (colour) => poly(colour, -40, 26, -48, -26, -22, -2, 0, -36, 22, -2, 48, -26, 40, 26);

export const castle = interior(
  "castle",
  { name: "Castle hall", about: "A stone hall with a throne, banners, torches and a feasting table.", solids: "stone", ambience: "fire", keywords: "castle hall, great hall, throne room, throne, palace, royal court, banquet hall, ballroom, fortress, keep, tower, castillo, palacio, château, schloss, castelo | hall, kingdom | temple, church, cathedral, chapel, monastery, manor", outside: "village" },
  wall("#c6bfcc", stones),
  [-620, 0, 620].map((x) => line(`M${x - 310} -1200Q${x - 300} -1620 ${x} -1740Q${x + 300} -1620 ${x + 310} -1200`, "#d9d3db", 44)),
  at(0, -1370, disc(0, 0, 190, "#d9d3db"), layer("glow", times(8, (i) => turned(0, 0, i * 45, path("M0 -40L-52 -126Q0 -196 52 -126Z", pale(cycle([CORAL, BLUE, GOLD, TEAL], i), 0.15)))), disc(0, 0, 34, GOLD))),
  withMirror(at(470, -1480, banner(150, 380, BLUE, star(0, 0, 40, GOLD)))),
  floor("#b9b0b8", flags, "#aaa1b3"),
  [-310, 310].map((x) => at(x, -WALL, column("#d9d3db", 1040))),
  door(-800, -460, OAK, { arched: true, frame: "#d9d3db", words: "gate" }),
  hang("window", 0, 0, -520, casement(220, 400, countryView, { arched: true, frame: "#d9d3db", rows: 3 })),
  hang("banner", 600, OFF, -960, banner(250, 420, RED, sized(0, 0, 1.5, crown(GOLD)))),
  hang("banner", -520, OFF, -940, banner(150, 380, RED, crown(GOLD))),
  hang("shield", 860, OFF, -680, line("M-80 -90L80 80M80 -90L-80 80", STEEL, 12), path("M-60 -66H60Q66 46 0 84Q-66 46 -60 -66Z", BLUE), star(0, -4, 34, GOLD)),
  [-310, 310].map((x) => at(x, -680, torch())),
  noted("carpet", { narrow: -270 }, poly("#cf7f7c", 470, -WALL, 730, -WALL, 1010, BOTTOM, 560, BOTTOM), line(`M490 ${-WALL}L594 ${BOTTOM}M710 ${-WALL}L976 ${BOTTOM}`, GOLD, 6)),
  seated("throne", 620, 350, 110, "left", throne(), { roles: "king, queen, prince, princess, emperor, empress, ruler, lord, duke, chief" }),
  seatedAt("table", -220, -170, 100, { width: 380, art: table(380, OAK, at(-120, 0, goblet(GOLD)), fruitBowl(), at(120, 0, loaf())), chair: stool(RED, WALNUT), called: "stool" }),
  mark("guard post", 850, OFF, 70, { facing: "left", roles: "guard, knight, herald, soldier, advisor" }),
  mark("audience", 280, 110, 30, { facing: "right", roles: "jester, messenger, servant, cook" }),
  mark("window", 110, OFF, 140, { facing: "left" }),
);

const plinth = (h, ...things) => [shadow(210), box(0, 0, 150, h, WHITE), box(56, 0, 38, h, CREAM), box(0, 0, 180, 26, CREAM, 5), box(0, 20 - h, 180, 20, CREAM, 5), at(0, -h, things)];
const amphora = () => [withMirror(line("M24 -150q50 0 34 56", ORANGE, 9)), path("M-26 0Q-84 -90 -24 -140V-170H24V-140Q84 -90 26 0Z", ORANGE), line("M-46 -76l15 -18l15 18l16 -18l16 18l15 -18l15 18", WALNUT, 6)];
const skeleton = () => [line(["M-420 -60Q-200 -40 -80 -170Q60 -260 180 -190Q260 -200 280 -330", spread(6, -70, 130, (x) => `M${x} ${-216 + Math.abs(x - 50) * 0.3}q-22 60 6 110`), "M-90 -160l-40 80l40 50l-10 40h44M160 -190l30 90l-20 100h44"], WHITE, 17), path("M250 -340q0 -70 70 -64l100 26q14 30 -10 40h-90l80 22q0 22 -30 20Z", WHITE), disc(310, -372, 13, SLATE)];

export const museum = interior(
  "museum",
  { name: "Museum", about: "Paintings, a vase on a plinth and a dinosaur's bones.", solids: "stone", keywords: "gallery, art gallery, art museum, exhibition, exhibit, auction, museo, musée, museu" },
  wall("#a9c3c9"),
  dado("#e9e2d4", panels, 130),
  gallery("#9fb9c3", plain, CREAM, withMirror(at(640, 0, column(CREAM, 860))), sized(0, -130, 1.25, skeleton()), box(0, 0, 900, 130, SLATE, 8)),
  floor(PINE, boards),
  door(-810, -470, CREAM, { frame: WHITE }),
  hang("painting", -370, -140, -520, picture(300, 360, abstract, GOLD)),
  hang("painting", 20, 270, -540, picture(360, 280, landscape, GOLD)),
  stand("bones", 580, OFF, 172, shadow(700), box(0, 0, 680, 190, SLATE, 8), sized(0, -196, 0.95, skeleton())),
  stand("plinth", 110, 400, 140, plinth(COUNTER, amphora()), surface("plinth", 180, COUNTER, { station: "exhibit", words: "vase" })),
  settle("bench", -300, -110, 100, lowBench(RED)),
  mark("exhibit", 290, 240, 70, { facing: "left", roles: "guide, curator, guard" }),
  mark("painting", -30, 80, 140, { words: "picture" }),
);

export const cell = interior(
  "cell",
  { name: "Cell", about: "A bunk, a small table and a barred window.", solids: "stone", keywords: "prison, jail, gaol, prison cell, jail cell, holding cell, dungeon, interrogation room, cárcel, gefängnis, prisão | cell | bunker, vault" },
  wall("#bfc3cf", stones),
  gallery("#b0b5c6", bricks, SLATE, [-480, 0, 480].map((x) => at(x, 0, box(0, 0, 340, 640, "#8a8aa5"), line(["M-170 -640H170M-170 -320H170", spread(7, -168, 168, (bar) => `M${bar} 0V-640`)], STEEL, 12)))),
  floor("#b3b0bb", flags, SLATE),
  door(-810, -470, SLATE, { porthole: true, frame: INK }),
  hang("window", 120, 190, -620, casement(300, 230, skyView, { frame: SLATE, columns: 5, rows: 1 })),
  hang("tally", 560, -170, -560, line(times(3, (i) => `M${i * 90 - 120} 0v-56m16 56v-56m16 56v-56m16 56v-56m-58 46l68 -36`), WHITE, 4)),
  pendant(-300, -200, -860, SLATE),
  noted("bunk", { depth: 142, narrow: -320 }, sized(560, -140, 0.86, bedstead(SAGE, SLATE), lying("bunk", { roles: "prisoner" }))),
  seatedAt("table", -240, -190, 75, { width: 280, art: table(280, WOOD, mug(WHITE)), chair: chair(ORANGE, SLATE), left: { roles: "detective, officer, lawyer" }, right: { roles: "suspect, prisoner" } }),
);
