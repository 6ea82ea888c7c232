// Where people buy, eat and stay.
import { bell, bottle, candle, cupcake, goblet, greenery, hangingPlant, heap, jar, loaf, mug, packet, palmPlant, produce, row, rubberPlant, seedling, steam, suitcase, till, tin, vase } from "../kit/clutter.mjs";
import { chandelier } from "../kit/features.mjs";
import { awning, bunting, casement, chalkboard, clock, door, landscape, lattice, pendant, picture, plate, shelf, skyline, star, townView, valance, writing } from "../kit/fittings.mjs";
import { barrel, bench, bistroTable, chair, clothedTable, counter, crate, cupboards, lowTable, shelving, sofa, stool, streetLamp, table } from "../kit/furniture.mjs";
import { GREEN, distance, sapling } from "../kit/nature.mjs";
import { BRIGHTS, CORAL, CREAM, GLASS, GOLD, INK, LILAC, LIME, OAK, ORANGE, PINE, PINK, RED, SAGE, SLATE, STEEL, TEAL, WALNUT, WHITE, WOOD, clear, dark, pale } from "../kit/palette.mjs";
import { BOTTOM, band, boards, bricks, checks, dado, flags, floor, gallery, panels, paving, plain, planks, rug, stripes, wall } from "../kit/shell.mjs";
import { OFF, WALL, exterior, hang, interior, mark, seated, seatedAt, servedAt, settle, shadow, spot, stand } from "../kit/stage.mjs";
import { arch, at, box, boxOutline, cycle, disc, discOutline, grid, layer, line, path, sized, spread, times, turned, withMirror } from "../kit/svg.mjs";

const GUESTS = "customer, guest, client, visitor, shopper, tourist";

const coffeeMachine = () => [
  box(0, 0, 170, 140, CORAL, 16),
  box(0, -14, 136, 70, dark(CORAL, 0.3), 6),
  [-34, 34].map((x) => [box(x, -66, 32, 18, STEEL, 4), sized(x, -16, 0.7, mug(WHITE)), disc(x, -112, 11, WHITE)]),
  box(0, 0, 180, 15, STEEL, 5),
];

const cakeStand = () => [
  arch(0, -26, 120, 92, clear("#ffffff", 0.55)),
  box(0, -26, 88, 46, PINE, 6),
  box(0, -56, 92, 20, PINK, 9),
  disc(0, -82, 8, RED),
  line("M-62 -24H62M0 -24V-4M-22 -3H22", WHITE, 7),
];

export const cafe = interior(
  "cafe",
  {
    name: "Cafe",
    about: "A coffee bar with cakes, a menu board and a table in the window.",
    ambience: "chatter",
    keywords:
      "café, coffee shop, coffeehouse, coffee house, coffee bar, tea room, tearoom, tea shop, bakery, bake shop, juice bar, deli, delicatessen, donut shop, la cafetería, una cafetería, panadería, boulangerie, bäckerei, padaria, pastelería, pâtisserie, konditorei, confeitaria, pastelaria, kaffeehaus, salon de thé, starbucks, coffee counter, bagel shop, cake shop, bäcker, eiscafé, boulanger | | coffee break",
  },
  wall("#e9b9a3", bricks),
  dado("#8fb5ad", planks, 190),
  gallery(
    "#f1dcc0",
    planks,
    OAK,
    withMirror(at(420, -280, casement(260, 380, townView, { arched: true, frame: CREAM }))),
    at(0, -520, disc(0, 0, 150, "#8fb5ad"), sized(-6, 76, 3, mug(WHITE)), at(0, -60, steam().children)),
    bistroTable(240, WOOD, vase()),
    withMirror(at(-200, 0, chair(CORAL))),
  ),
  floor("#d9c3ad", checks, OAK),
  door(-810, -470, "#8fb5ad", { glazed: true, frame: CREAM }),
  hang(
    "window",
    -330,
    -170,
    -450,
    casement(460, 380, townView, { columns: 2, rows: 1, frame: CREAM }),
    at(0, -360, sized(0, 0, 0.7, awning(720, CORAL, 9))),
  ),
  hang("menu", 290, 330, -660, chalkboard(300, 250)),
  hang("shelves", 720, OFF, -800, shelf(360, OAK, row(330, 66, jar)), at(0, 130, shelf(360, OAK, row(330, 64, mug, 2)))),
  hang("plant", 30, OFF, -790, hangingPlant(250)),
  pendant(490, 110, -880, GOLD),
  stand(
    "back bar",
    700,
    OFF,
    172,
    cupboards(540, "#8fb5ad", CREAM, at(120, 0, coffeeMachine(), at(0, -150, steam())), at(-90, 0, row(130, 60, packet))),
  ),
  servedAt("counter", 480, 330, 85, {
    width: 600,
    art: counter(600, WOOD, CREAM, at(-210, 0, cakeStand()), at(160, 0, till()), at(256, 0, cupcake(PINK))),
    post: "till",
    roles: "barista, cashier, waiter, waitress, baker, owner, server, shopkeeper, manager",
    words: "bar, register",
  }),
  seatedAt("table", -340, -260, 85, {
    width: 250,
    art: bistroTable(250, WOOD, at(-60, 0, mug(WHITE)), at(20, 0, sized(0, 0, 0.7, vase()))),
    chair: chair(CORAL, WALNUT),
  }),
  mark("queue", 110, -20, 30, { facing: "right", roles: GUESTS, words: "line" }),
  greenery(),
);

const laid = () => clothedTable(300, RED, candle(), withMirror(at(62, 0, goblet()), box(108, 0, 64, 8, STEEL, 4)));

export const restaurant = interior(
  "restaurant",
  {
    name: "Restaurant",
    about: "Candlelit tables under arched windows, with a wine rack.",
    ambience: "chatter",
    keywords:
      "bistro, pizzeria, trattoria, steakhouse, sushi bar, noodle bar, eatery, dinner, date, banquet, restaurante, brasserie, crêperie, gasthaus, gaststätte, churrascaria, tapas bar, bar de tapas, table for two, sushi place, buffet, breakfast buffet, hotel restaurant, hotel breakfast",
  },
  wall("#d49c96", stripes),
  dado("#e3cdb4", panels, 220),
  gallery(
    "#bd8585",
    stripes,
    WALNUT,
    withMirror(at(440, -260, casement(250, 440, townView, { arched: true, frame: CREAM }))),
    at(0, -560, sized(0, 0, 1.3, chandelier(240))),
    clothedTable(280, RED, vase()),
    withMirror(at(-200, 0, chair(GOLD, WALNUT))),
  ),
  floor(WOOD, boards, WALNUT),
  door(-810, -470, OAK, { porthole: true, frame: CREAM, words: "kitchen" }),
  [
    [-300, -90],
    [420, 370],
  ].map(([x, narrow]) => hang("window", x, narrow, -480, casement(260, 400, townView, { arched: true, frame: CREAM, curtains: "#e9c98f" }))),
  hang("painting", 60, OFF, -540, picture(200, 160, landscape, GOLD)),
  hang("chandelier", 60, 140, -860, chandelier(180)),
  stand(
    "wine rack",
    810,
    OFF,
    168,
    shelving(290, 720, 5, WALNUT, (w, i) => row(w, 48, (colour, k) => (i % 2 ? goblet() : bottle(k % 2 ? "#8fb08c" : "#b9737c")))),
  ),
  greenery(),
  seatedAt("table", -220, -40, 65, { width: 300, art: laid(), chair: chair(GOLD, WALNUT), left: { roles: GUESTS }, right: { roles: GUESTS } }),
  seatedAt("table", 490, OFF, 125, { width: 300, art: laid(), chair: chair(GOLD, WALNUT) }),
  mark("service", 150, 370, 50, { facing: "left", roles: "waiter, waitress, server, chef, bartender" }),
);

const groceries = (w, i) => row(w, cycle([64, 52, 44, 62], i), (colour, k) => cycle([packet, tin, bottle, jar], i)(cycle(BRIGHTS, i + (k >> 1))));

const priceTag = (colour) => [
  line("M0 -110V-260", SLATE, 3),
  star(0, -60, 74, colour),
  line("M-16 -40l32 -42", WHITE, 7),
  path([discOutline(-17, -76, 8), discOutline(17, -46, 8)], WHITE),
];

export const shop = interior(
  "shop",
  {
    name: "Shop",
    about: "Shelves of groceries, boxes of fruit and a till.",
    solids: "crate",
    ambience: "chatter",
    keywords:
      "store, supermarket, grocery, grocery store, grocer, greengrocer, corner shop, convenience store, checkout, pharmacy, drugstore, bodega, kiosk, tienda, supermercado, magasin, supermarché, laden, supermarkt, loja, hardware store, pet store, pet shop, flower shop, florist, electronics store, phone shop, butcher, butcher's shop, gift shop, pawn shop, liquor store, general store, chemist, farmacia, pharmacie, apotheke, drogaria, drogerie, carnicería, boucherie, metzgerei, açougue, épicerie, fromagerie, mercearia, papelería, quiosco, geschäft, kasse, self checkout, returns desk, returns counter, newsagent, off licence, mini mart, garden centre, garden center, ikea, walmart, costco, tesco, aldi, furniture store, mattress showroom, furniture showroom, mattress store, checkout lane, checkout line, builders' merchant | aisle | till",
  },
  wall("#f7ecc9"),
  gallery(
    "#e2ecd3",
    plain,
    SAGE,
    withMirror(at(440, 0, shelving(480, 620, 4, WHITE, groceries, "#d5e0cf"))),
    at(0, -300, casement(260, 380, townView, { arched: true })),
  ),
  floor("#c3d8cf", checks),
  door(-810, -470, SAGE, { glazed: true }),
  stand("shelves", -360, -110, 174, shelving(560, 740, 5, WHITE, groceries, "#dfe3d8")),
  stand(
    "shelves",
    640,
    400,
    174,
    shelving(640, 740, 5, WHITE, (w, i) => groceries(w, i + 2), "#dfe3d8"),
  ),
  hang("window", 125, OFF, -520, casement(270, 270, townView, { rows: 1 })),
  valance(-930, CORAL),
  hang("offer", -640, OFF, -730, sized(0, 0, 0.6, priceTag(GOLD))),
  stand(
    "fruit",
    -330,
    -300,
    110,
    table(
      440,
      WOOD,
      row(420, 140, (colour, i) => produce(134, [RED, LIME, ORANGE][i])),
    ),
    at(-80, 0, produce(150, GOLD)),
    at(90, 0, produce(150, LILAC)),
    spot("mark shelves", 300, 20, 120, 480, { facing: "left", words: "shelf, aisle, fruit" }),
  ),
  seated("stool", 10, -20, 140, "right", stool(CORAL)),
  seated("crate", -620, 110, 80, "right", crate()),
  servedAt("counter", 520, 350, 80, {
    width: 480,
    art: counter(480, CORAL, CREAM, at(150, 0, till()), at(-170, 0, jar(PINK))),
    post: "till",
    roles: "shopkeeper, cashier, clerk, assistant, owner, grocer, pharmacist, seller, salesperson, manager",
    words: "checkout, register",
  }),
  mark("queue", 190, 30, 25, { facing: "right", roles: GUESTS, words: "line" }),
);

export const reception = interior(
  "reception",
  {
    name: "Reception",
    about: "A lobby's front desk, with three clocks, a sofa and luggage.",
    solids: "stone",
    keywords:
      "lobby, front desk, reception desk, foyer, waiting room, check in, concierge, bank, post office, customer service, information desk, ticket office, dmv, entrance hall, recepción, réception, rezeption, bank branch, bank counter, credit union, embassy, job centre, council office, box office, gym reception, car rental, travel agency, oficina de correos, correos, banco, banque, la poste, bureau de poste, postamt, correio, correios, oficina de turismo, office de tourisme, tourist office, tourist information, touristeninformation, bürgeramt, rathaus, mairie, ayuntamiento, sala de espera, salle d'attente, wartezimmer, recepção, empfang, accueil, lost and found, lost property, help counter, service desk, hospital reception, waiting area, pearly gates, agencia de viajes, agence de voyages, reisebüro, teller, teller window, auf der post, bei der post, office du tourisme, fundbüro | hotel, motel, hostel, resort, center, centre, albergue, auberge, pousada | polling station, voting booth, polling place",
  },
  wall("#efe3d0"),
  dado("#dcc9ae"),
  gallery(
    "#e6d7bf",
    panels,
    GOLD,
    withMirror(at(470, 0, box(0, 0, 250, 560, WHITE), box(0, 0, 210, 540, "#8fa9c0"), box(0, -400, 60, 34, GOLD, 6), disc(-76, -250, 11, GOLD))),
    at(0, -540, sized(0, 0, 1.3, chandelier(260))),
    lowTable(220, WOOD, vase()),
  ),
  floor("#d5cdd0", checks),
  rug(-120, 1100, "#d99c94"),
  door(-810, -470, OAK, { glazed: true, frame: GOLD }),
  hang(
    "panel",
    470,
    420,
    -WALL,
    box(0, 0, 720, 855, "#8fa9c0"),
    path(
      spread(15, -336, 336, (x) => boxOutline(x, 0, 22, 855)),
      "#9ab2c7",
    ),
    [-170, 0, 170].map((x, i) => turned(x, -660, i * 100, clock(52, GOLD))),
    at(
      220,
      -340,
      plate(190, 190, OAK),
      grid(3, -56, 56, 2, -140, -60, (x, y) => [line(`M${x} ${y}v34h9`, GOLD, 5), disc(x, y - 4, 10, GOLD)]),
    ),
  ),
  hang("painting", -310, -150, -560, picture(340, 250, landscape, GOLD)),
  pendant(-30, OFF, -860, GOLD),
  stand("plant", 30, OFF, 165, palmPlant(GOLD)),
  stand("plant", 880, OFF, 140, rubberPlant(WHITE)),
  settle("sofa", -330, -230, 130, sofa(SAGE), { words: "couch" }),
  stand("luggage", -620, OFF, 100, suitcase(CORAL)),
  servedAt("desk", 470, 320, 80, {
    width: 560,
    art: counter(560, WOOD, WHITE, at(-190, 0, bell()), at(190, 0, vase(WHITE))),
    post: "reception",
    roles: "receptionist, clerk, concierge, teller, banker, manager, guard, agent",
    words: "counter, front desk, reception desk",
  }),
  mark("queue", 110, -30, 25, { facing: "right", roles: GUESTS, words: "line" }),
);

const townhouse = (w, h, colour) => [
  box(0, 0, w, h, colour),
  box(0, 20 - h, w + 24, 34, pale(colour, 0.5), 8),
  grid(2, -w * 0.22, w * 0.22, Math.floor((h - 300) / 250), 220 - h, -460, (x, y) => at(x, y, lattice(w * 0.2, 130))),
];

const stall = (w, colour) => [withMirror(box(w / 2 - 20, 0, 16, 740, OAK)), at(0, -690, awning(w + 70, colour))];

const stallFront = (w, colour, fruit) => [
  shadow(w + 30),
  box(0, 0, w, 200, WOOD),
  path(`M${-w / 2 - 8} -210h${w + 16}v90${times(6, () => `q${-(w + 16) / 12} 36 ${-(w + 16) / 6} 0`).join("")}Z`, pale(colour, 0.2)),
  at(
    0,
    -208,
    row(w, w / fruit.length - 1, (each, i) => produce(w / fruit.length - 10, fruit[i])),
  ),
];

export const market = exterior(
  "market",
  {
    name: "Market",
    about: "Fruit stalls under striped awnings in a town square.",
    solids: "crate",
    ambience: "chatter",
    keywords:
      "marketplace, market place, market stall, stall, farmers market, bazaar, fete, festival, fruit stand, lemonade stand, food truck, hot dog stand, plaza, town square, mercado, marché, markt, feira, taco truck, ice cream truck, ice cream van, burger van, coffee cart, wochenmarkt, flohmarkt, weihnachtsmarkt, marktplatz, mercadillo, frutería, puesto de frutas, feria, praça, bake sale, fruit stall, craft fair, souk | square",
  },
  distance(
    { sun: [40, -1440] },
    [
      [-790, 1100, "#c9cfea"],
      [-400, 1180, "#f6cfc0"],
      [0, 900, "#f8e6b4"],
      [400, 1240, "#c4e0d3"],
      [790, 1000, "#f3d3d9"],
    ].map(([x, h, colour]) => at(x, -WALL, townhouse(390, h, colour), arch(0, 0, 130, 260, dark(colour, 0.14)))),
  ),
  paving("#e3d6c8", flags),
  bunting(-960, 0, -980),
  bunting(0, 960, -980),
  stand("stall", -590, OFF, 170, stall(520, TEAL), stallFront(520, TEAL, [LIME, LILAC, GOLD])),
  stand("stall", 480, 250, 165, stall(620, CORAL)),
  servedAt("stall", 480, 250, 95, {
    width: 560,
    height: 262,
    art: stallFront(560, CORAL, [RED, ORANGE, LIME, GOLD]),
    post: "pitch",
    roles: "vendor, seller, shopkeeper, merchant, grocer, farmer, trader",
    words: "counter, stand",
  }),
  stand("barrel", 860, OFF, 110, barrel(200), at(0, -206, heap(130, RED))),
  seated("crate", -250, -430, 110, "right", crate()),
  seated("crate", -30, -230, 135, "left", crate()),
  mark("queue", 120, -90, 25, { facing: "right", roles: "customer, shopper, tourist", words: "line" }),
);

export const street = exterior(
  "street",
  {
    name: "Street",
    about: "Shop fronts along a pavement, with a bus stop and a bench.",
    solids: "stone",
    ambience: "traffic",
    keywords:
      "high street, main street, shopping street, sidewalk, pavement, street corner, bus stop, crosswalk, crossing, storefront, shopfront, avenue, calle, rue, straße, strasse, rua, bus shelter, apartment building, apartment block, block of flats, taxi rank, zebra crossing, intersection, parada de autobús, parada, arrêt de bus, bushaltestelle, haltestelle, ponto de ônibus, paragem, fußgängerzone, avenida, boulevard, ponto de táxi, parada de taxis, taxistand, taxi stand | | atm, cash machine, traffic lights",
  },
  distance({ sun: [360, -1560] }, skyline(-960, 960, -200, 1150, "#c6dbea", 2)),
  [
    [-640, 1250, "#f3c4b3", TEAL, loaf],
    [0, 1080, "#f8e3ab", CORAL, (colour) => seedling(colour)],
    [640, 1320, "#b9d3e3", LILAC, packet],
  ].map(([x, h, colour, trim, wares]) =>
    at(
      x,
      -WALL,
      box(0, 0, 640, h, colour),
      box(0, 20 - h, 664, 36, pale(colour, 0.5), 8),
      grid(3, -200, 200, h > 1200 ? 2 : 1, 200 - h, h > 1200 ? 440 - h : 200 - h, (dx, y) => at(dx, y + (h > 1200 ? 0 : 40), lattice(104, 140))),
      box(0, 0, 610, 690, pale(trim, 0.1), 6),
      box(x ? 140 : 0, -130, x ? 280 : 540, 400, GLASS, 8),
      layer("lamplight", box(x ? 140 : 0, -130, x ? 280 : 540, 400, "#ffe9b0", 8)),
      [-150, -300].map((y) => at(x ? 140 : 0, y, row(x ? 260 : 500, 86, wares), box(0, 12, x ? 280 : 540, 12, WHITE))),
      at(0, -610, awning(640, trim, 9)),
      x > 0 && [box(-150, 0, 220, 560, dark(trim, 0.14), 6), box(-150, -260, 150, 250, GLASS, 8)],
    ),
  ),
  paving("#e0d8d0", flags),
  band(96, BOTTOM, "#aeadbf"),
  band(84, 108, "#cfc9cb"),
  door(-790, -460, dark(TEAL), { glazed: true, frame: pale(TEAL), words: "shop, store" }),
  stand("street lamp", -330, OFF, 150, streetLamp()),
  stand(
    "bus stop",
    560,
    440,
    110,
    shadow(100),
    box(0, 0, 14, 680, SLATE),
    disc(0, -700, 66, RED),
    disc(0, -700, 52, WHITE),
    box(0, -680, 66, 44, SLATE, 8),
    box(0, -702, 52, 16, GLASS),
    path([discOutline(-18, -678, 7), discOutline(18, -678, 7)], INK),
    box(0, -400, 90, 130, WHITE, 6),
    writing(-30, -504, 60, 4, STEEL, 26),
    spot("mark bus stop", -130, 40, 120, 480, { facing: "left" }),
  ),
  settle("bench", 40, 20, 120, bench()),
  stand("planter", 850, OFF, 130, sized(0, -70, 1.5, sapling(GREEN)), crate(170, 110, WOOD)),
);
