// Streets, roofs and the edge of town.
import { ball, bottle, cone, jar, row, rubberPlant, seedling, teddy, till } from "../kit/clutter.mjs";
import { sea } from "../kit/features.mjs";
import { bunting, casement, countryView, curtain, door, fairyLights, lattice, pendant, plate, roof, shelf, skyline, townView } from "../kit/fittings.mjs";
import { barrel, bench, bistroTable, chair, counter, crate, drawers, lowBench, shelving, sofa, stool, streetLamp, table } from "../kit/furniture.mjs";
import { GREEN, birds, bough, bush, distance, fence, flowers, hotAirBalloon, lawn, ridge, rock, tree, treeline, verge } from "../kit/nature.mjs";
import { BLUE, BRIGHTS, CORAL, CREAM, GLASS, GOLD, INK, LAMP, LILAC, OAK, PINE, PINK, RED, SAGE, SAND, SHADOW, SLATE, STEEL, STONE, TEAL, WHITE, WOOD, clear, dark, pale } from "../kit/palette.mjs";
import { BOTTOM, attic, band, boards, bricks, checks, column, dado, dots, flags, floor, gallery, panels, paving, plain, planks, rug, stripes, tiles, upstairs, wall } from "../kit/shell.mjs";
import { DESK, OFF, SEAT, WALL, exterior, hang, interior, mark, seated, seatedAt, servedAt, settle, shadow, spot, stand, surface, tall } from "../kit/stage.mjs";
import { arch, at, box, cycle, disc, discOutline, grid, layer, line, mirrored, oval, path, poly, sized, spread, times, turned, withMirror } from "../kit/svg.mjs";

const waterTower = () => [
  line("M-90 0L-70 -220M90 0L70 -220M-84 -40L72 -200M84 -40L-72 -200", SLATE, 11),
  box(0, -210, 220, 240, WOOD, 8),
  line("M-108 -270H108M-108 -390H108", dark(WOOD), 8),
  poly(SLATE, -128, -446, 0, -530, 128, -446),
];

export const rooftop = exterior(
  "rooftop",
  {
    name: "Rooftop",
    about: "A flat roof with a water tank and a string of lights, among tall buildings.",
    solids: "stone",
    ambience: "wind",
    keywords: "roof, roof top, roof terrace, roof garden, balcony, fire escape, helipad, azotea, tejado, toit, dach",
  },
  distance({ sun: [180, -850] }, tall(skyline(-700, 700, -200, 1250, "#cfe0ee", 7)), skyline(-960, 960, -200, 600, "#c3d9ec", 3), skyline(-960, 960, -200, 400, "#a9c2e0", 8)),
  wall("#dfb09c", bricks, -330),
  band(-350, -324, CREAM),
  paving("#c9c4cc", flags),
  band(-WALL, -WALL + 12, SHADOW),
  hang("stairs", -790, -470, -WALL, box(0, 0, 420, 680, "#e3b9a3"), box(196, 0, 28, 680, "#d3a592"), box(0, -676, 460, 30, CREAM, 6), line("M60 -706v-200m-70 40h140m-110 40h80", SLATE, 6)),
  door(-800, -470, SLATE, { frame: CREAM, words: "stairs" }),
  stand("water tank", 760, 500, 170, sized(0, 0, 1.55, waterTower())),
  fairyLights(-570, 640, -800, 70),
  stand("planter", 400, OFF, 165, at(0, -90, bush(GREEN, PINK).slice(1)), crate(300, 100, WOOD)),
  seatedAt("table", -130, -60, 95, { width: 230, art: bistroTable(230, TEAL, seedling()), chair: chair(GOLD, SLATE) }),
  mark("edge", 300, 330, 140, { facing: "right", words: "ledge, wall, railing" }),
);

const dustbin = () => [shadow(180), poly(STEEL, -62, 0, -74, -190, 74, -190, 62, 0), line("M-34 -24l-5 -140M0 -24v-140M34 -24l5 -140", dark(STEEL), 6), box(0, -186, 168, 22, SLATE, 10), line("M-20 -208v-14h40v14", SLATE, 7)];
const fireEscape = (storeys) =>
  line(
    times(storeys, (i) => {
      const y = -700 - i * 340;
      return [`M-200 ${y}H200v-100H-200Z`, spread(7, -150, 150, (x) => `M${x} ${y}v-100`), `M${i % 2 ? 160 : -160} ${y}l${i % 2 ? -300 : 300} -340`];
    }),
    SLATE,
    8,
  );

export const alley = exterior(
  "alley",
  {
    name: "Alley",
    about: "A gap between brick walls, with a fire escape, bins and a back door.",
    solids: "crate",
    ambience: "traffic",
    keywords: "alleyway, back alley, back street, backstreet, side street, callejón, ruelle, gasse, beco",
  },
  distance({ sun: [40, -1500] }, skyline(-500, 500, -200, 760, "#b9cde3", 4)),
  at(30, -WALL, fence(620, "#c9b7a4", 340)),
  [
    [-1180, "#d9a594"],
    [1240, "#b9a9bd"],
  ].map(([x, colour]) => hang("building", x, x * 0.93, 0, wall(colour, bricks))),
  paving("#b9b7c6", flags),
  band(-WALL, -WALL + 12, SHADOW),
  oval(120, -30, 190, 22, "#c6d6e6"),
  [-1, 1].map((way) => hang("windows", way * 520, way * 380, 0, [-760, -1100, -1440].map((y) => at(0, y, lattice(130, 170))))),
  hang("fire escape", 560, 420, 0, fireEscape(3)),
  door(-790, -450, "#7fa39e", { frame: STONE }),
  pendant(-790, -450, -810, SLATE, -900),
  hang("washing", 30, 30, -900, line("M-250 0Q0 70 250 0", WHITE, 3), [-130, 0, 120].map((x, i) => box(x, 130 + (i % 2) * 30, 86, 104 + (i % 2) * 20, pale(BRIGHTS[i], 0.3), 6))),
  stand("skip", 700, OFF, 150, shadow(460), box(0, -20, 420, 250, "#86b09c", 12), box(0, -262, 450, 36, SLATE, 12), line("M-120 -60v-160M0 -60v-160M120 -60v-160", "#78a08e", 12), withMirror(disc(160, -18, 18, INK))),
  stand("bin", 380, 420, 140, dustbin(), surface("bin", 160, 208, { words: "trash can, dustbin" })),
  seated("crate", -430, -260, 110, "right", crate()),
  seated("crate", 140, 150, 130, "left", crate(170, SEAT, OAK)),
);

const house = (w, colour, tiles) => [
  box(0, 0, w, 700, colour),
  line(
    spread(9, -70, -630, (y) => `M${-w / 2} ${y}h${w}`),
    dark(colour, 0.05),
    4,
  ),
  at(0, -700, box(w * 0.26, -120, 70, 200, CORAL), roof(w, 250, tiles)),
];
const farHouse = (colour, tiles) => [house(640, colour, tiles), box(0, 0, 150, 330, pale(tiles)), [-190, 190].map((x) => [-170, -470].map((y) => at(x, y, lattice(120, 150))))];

export const suburb = exterior(
  "suburb",
  {
    name: "Suburb",
    about: "A front door and a picket fence in a street of houses.",
    keywords:
      "suburbs, suburban street, residential street, neighbourhood, neighborhood, cul de sac, front yard, front garden, front lawn, porch, front porch, doorstep, front door, front steps, stoop, driveway, barrio, garage sale, yard sale, trick or treat, street party, block party, house wall, side of a house, side of the house, front of the house, garden gate",
  },
  distance({ sun: [240, -860] }, treeline(-400, 110, "#b5d9b5", 3), tall(sized(60, -1260, 0.8, hotAirBalloon(TEAL))), ridge(-260, 20, "#b0dba0", 2)),
  hang("house", 10, OFF, -260, sized(0, 0, 0.46, farHouse("#f6e3b4", "#9fb0cf"))),
  hang("house", 470, 180, -260, sized(0, 0, 0.46, farHouse("#f3d3d3", "#8fb5ad"))),
  lawn("#e0d8d0"),
  at(330, -WALL, fence(1280, WHITE, 150)),
  hang("home", -660, -460, -WALL, house(700, "#c9dfe9", "#d98f80"), at(190, -270, lattice(140, 220, WHITE)), at(190, -250, flowers(4, 150), box(0, 30, 190, 40, WOOD, 6))),
  door(-780, -470, RED, { glazed: true, words: "house, front door" }),
  stand("tree", 850, 520, 172, tree(GREEN, 760)),
  bough(GREEN),
  stand("mailbox", 520, 380, 120, shadow(90), box(0, 0, 18, 290, OAK), box(0, -280, 130, 80, BLUE, 32), line("M30 -320v-70h26", RED, 9), spot("mark mailbox", -160, 40, 120, 480, { facing: "right", roles: "courier, postman, mailman" })),
  settle("bench", -130, -60, 130, bench(WHITE, SLATE, 470)),
  verge(),
);

const parkedCar = (colour) => [
  shadow(760),
  path("M-250 -200L-180 -350H110L220 -200Z", colour),
  path("M-206 -210L-156 -326H-40V-210ZM-16 -210V-326H96L178 -210Z", GLASS),
  box(0, -50, 720, 160, colour, 56),
  oval(340, -150, 14, 20, LAMP),
  [-210, 210].map((x) => [disc(x, -62, 62, INK), disc(x, -62, 30, STEEL)]),
];
const fuelPump = () => [
  shadow(220),
  line("M80 -300q70 0 60 110t-56 -20", INK, 9),
  box(0, 0, 170, 420, CORAL, 22),
  box(0, -270, 126, 110, WHITE, 10),
  line("M-40 -346h80M-40 -310h50", SLATE, 12),
  path("M0 -210q60 90 0 100q-60 -10 0 -100Z", WHITE),
];

export const carPark = exterior(
  "car_park",
  {
    name: "Car park",
    about: "Parked cars and a fuel pump on a forecourt.",
    solids: "stone",
    ambience: "traffic",
    keywords:
      "parking lot, parking, parking garage, parking space, gas station, petrol station, filling station, service station, forecourt, car lot, used car lot, dealership, car dealership, car showroom, dealership showroom, rest stop, aparcamiento, gasolinera, parkplatz, tankstelle, estacionamiento, estacionamento, parkhaus, posto de gasolina, station service, charging station, assembly point, muster point, car boot sale, truck yard, delivery yard, drop off, office park, business park, retail park, industrial park, industrial estate, trailer park | | car wash",
  },
  distance({ sun: [-160, -860] }, tall(skyline(-700, 700, -200, 1200, "#cfe0ee", 5)), skyline(-960, 960, -220, 520, "#c3d9ec", 6), treeline(-290, 70, "#a9d3a8", 2)),
  band(-250, BOTTOM, "#b5b4c6"),
  band(-262, -244, "#dcd6d6"),
  line(
    spread(7, -900, 900, (x) => `M${x * 0.84} -236L${x} -110`),
    clear(WHITE, 0.7),
    8,
  ),
  hang("car", -620, -330, -190, sized(0, 0, 0.78, parkedCar(BLUE))),
  hang("car", 20, OFF, -215, sized(0, 0, 0.68, mirrored(parkedCar(GOLD)))),
  stand("street lamp", -900, -500, 170, sized(0, 0, 1.2, streetLamp())),
  stand("canopy", 700, 450, 172, withMirror(box(240, 0, 34, 900, WHITE)), layer("lamplight", poly(clear(LAMP, 0.14), -280, -880, 280, -880, 380, 0, -380, 0)), box(0, -880, 720, 110, WHITE, 14), box(0, -914, 720, 40, CORAL)),
  stand("pump", 700, 420, 150, fuelPump(), spot("mark pump", -220, 50, 120, 480, { facing: "right", roles: "attendant, mechanic" })),
  settle("bench", -100, -90, 100, lowBench(STONE, 460), { words: "kerb, curb" }),
  stand("cone", -480, OFF, 70, shadow(120), cone()),
);

const lighthouse = (h) => [
  poly(WHITE, -h * 0.13, 0, -h * 0.08, -h, h * 0.08, -h, h * 0.13, 0),
  [0.2, 0.6].map((k) => poly(RED, -h * (0.13 - 0.05 * k), -h * k, -h * (0.12 - 0.05 * k), -h * (k + 0.2), h * (0.12 - 0.05 * k), -h * (k + 0.2), h * (0.13 - 0.05 * k), -h * k)),
  layer("lamplight", poly(clear(LAMP, 0.22), 0, -h * 1.07, -h * 1.4, -h * 1.25, -h * 1.4, -h * 0.9)),
  layer("glow", box(0, -h, h * 0.12, h * 0.13, LAMP)),
  box(0, -h * 0.98, h * 0.22, h * 0.03, SLATE, 4),
  poly(SLATE, -h * 0.1, -h * 1.13, 0, -h * 1.23, h * 0.1, -h * 1.13),
];
const fishingBoat = () => [
  line("M-60 -80V-400M-60 -380L-230 -110M-60 -380L100 -220", OAK, 7),
  poly(GOLD, -60, -400, 10, -378, -60, -356),
  box(70, -80, 160, 140, WHITE, 10),
  [36, 104].map((x) => disc(x, -164, 20, GLASS)),
  path("M-250 -120Q0 -70 230 -96Q220 -20 170 0H-160Q-220 -40 -250 -120Z", TEAL),
  line("M-224 -86Q0 -44 218 -66", WHITE, 10),
];
const bollard = () => [shadow(150), box(0, 0, 96, SEAT - 10, SLATE, 10), box(0, 26 - SEAT, 136, 30, pale(SLATE, 0.15), 15), line("M-48 -50H48M-48 -34H48", SAND, 11)];

export const harbour = exterior(
  "harbour",
  {
    name: "Harbour",
    about: "A wooden quay with a fishing boat and a lighthouse.",
    solids: "crate",
    ambience: "waves",
    keywords: "harbor, dock, docks, pier, jetty, quay, wharf, port, marina, waterfront, lighthouse, fishing village, puerto, hafen, porto, ellis island | | fjord",
  },
  distance({ horizon: -400, sun: [-120, -850] }, sea(-400), birds(160, -720), tall(birds(-260, -1240))),
  hang("lighthouse", 660, OFF, -380, rock(480, 110, "#b9bcd0").slice(1), at(0, -90, lighthouse(400))),
  tall(at(300, -380, rock(560, 130, "#b9bcd0").slice(1), at(0, -110, lighthouse(820)))),
  hang("boat", -300, -230, -250, layer("ambient bob", fishingBoat())),
  paving(PINE, boards),
  band(-WALL - 14, -WALL + 4, OAK),
  spread(7, -900, 900, (x) => box(x, -WALL, 44, 110, OAK, 12)),
  line(`M-900 -270${times(6, () => "q150 70 300 0").join("")}`, SAND, 9),
  stand("lamp", -820, -500, 160, streetLamp()),
  stand("cargo", 830, OFF, 140, crate(240, 170), at(-10, -170, crate(170, 120, WOOD).slice(1)), at(-190, 0, line(discOutline(0, -66, 52), WHITE, 26), line("M0 -106v-24M0 -26v24M-40 -66h-24M40 -66h24", RED, 22))),
  seatedAt("barrel", 160, 60, 95, { width: 190, art: barrel(DESK), chair: bollard(), called: "bollard" }),
  mark("water", -420, -340, 140, { words: "boat, edge", roles: "fisherman, sailor, captain" }),
);

export const lift = interior(
  "lift",
  {
    name: "Lift",
    about: "The inside of a lift, with steel doors, a mirror and a panel of buttons.",
    solids: "metal",
    keywords: "elevator, ascensor, ascenseur, aufzug, elevador",
  },
  wall("#6f6f8f", planks),
  band(-WALL, BOTTOM, "#62607f"),
  tall(line("M-60 -1000V-1780M60 -1000V-1780", STEEL, 9), disc(0, -1180, 110, SLATE), line(discOutline(0, -1180, 70), STEEL, 12)),
  poly("#c9a08f", -640, -WALL, 640, -WALL, 900, BOTTOM, -900, BOTTOM),
  box(0, -WALL, 1280, 860, "#e3cfae"),
  withMirror(poly("#d3ba98", 640, -WALL, 640, -1045, 900, -1045, 900, BOTTOM)),
  withMirror(line("M640 -430L900 -330", GOLD, 14)),
  box(0, -960, 1800, 110, STEEL),
  layer("glow", spread(3, -400, 400, (x) => box(x, -944, 240, 22, "#fffbe6", 10))),
  at(330, -470, plate(440, 380, GOLD), box(0, -10, 420, 360, GLASS, 4), line("M-140 -180l130 -140M-100 -120l200 -210", WHITE, 14)),
  line("M80 -430H640", GOLD, 14),
  door(-300, -300, STEEL, { frame: SLATE, knob: STEEL, words: "doors" }),
  at(-300, -810, plate(170, 70, INK, 12), layer("glow", poly("#a8ecb4", -56, -20, -34, -54, -12, -20), line("M22 -52h26l-16 34", GOLD, 7))),
  at(-60, -480, plate(96, 210, STEEL), layer("glow", grid(2, -20, 20, 4, -172, -40, (x, y, column, i) => disc(x, y, 13, column + i === 1 ? GOLD : WHITE)))),
  mark("buttons", 40, 40, 120, { facing: "left", words: "panel, button" }),
);

const mannequin = (colour) => [
  shadow(150),
  line("M0 0V-540M-44 -5H44", OAK, 11),
  path("M-44 -520H44L58 -490L34 -400Q90 -300 100 -190Q0 -166 -100 -190Q-90 -300 -34 -400L-58 -490Z", colour),
  box(0, -390, 74, 18, WHITE, 4),
  disc(0, -548, 14, OAK),
];
const clothesRail = (w) => [
  shadow(w),
  line(`M${-w / 2} -5V-480H${w / 2}V-5`, SLATE, 11),
  row(w - 40, 62, (colour, i) => [line("M0 -480v24", OAK, 5), path(`M0 -462L-44 -440L-38 ${-250 + (i % 3) * 40}H38L44 -440Z`, pale(colour, 0.15))]),
];

export const boutique = interior(
  "boutique",
  {
    name: "Boutique",
    about: "A clothes shop with a rail, a dummy, a fitting room and a till.",
    keywords:
      "clothes shop, clothes store, clothing store, clothing shop, dress shop, shoe shop, shoe store, department store, fitting room, dressing room, tailor, thrift store, charity shop, mall, shopping mall, shopping centre, shopping center, tienda de ropa, shopping arcade, zapatería, tienda de zapatos, centro comercial, probador, magasin de vêtements, magasin de chaussures, centre commercial, grand magasin, bekleidungsgeschäft, kleidergeschäft, schuhgeschäft, modegeschäft, kaufhaus, einkaufszentrum, loja de roupas, loja de roupa, sapataria, walk in wardrobe, bridal shop",
  },
  wall("#f3dfe0", stripes),
  dado(WHITE, panels, 150),
  gallery("#e6d9ea", plain, GOLD, withMirror(at(520, 0, mannequin(TEAL))), clothesRail(560)),
  floor(PINE, boards),
  rug(-80, 900, LILAC),
  door(-810, -470, GOLD, { glazed: true }),
  hang("hats", -370, -150, -720, shelf(440, WHITE, row(420, 136, (colour) => [arch(0, -8, 70, 52, colour), box(0, 0, 120, 11, colour, 5), box(0, -11, 70, 12, WHITE)]))),
  hang("fitting room", 120, OFF, -WALL, arch(0, 0, 300, 680, WHITE), arch(0, 0, 264, 660, "#d3c4d9"), at(132, -530, curtain(220, 510, TEAL)), line("M-134 -530H134", GOLD, 9)),
  hang("shelves", 660, 380, -800, [0, 140].map((y) => at(0, y, shelf(420, WHITE, row(400, 130, (colour) => times(3, (i) => box(0, -i * 22, 104, 20, i % 2 ? pale(colour, 0.5) : colour, 8)), y))))),
  pendant(120, 130, -930, GOLD),
  stand("rail", -370, -150, 165, clothesRail(480), spot("mark rail", 300, 50, 120, 480, { facing: "left", words: "rack, clothes" })),
  stand("dummy", 880, OFF, 150, mannequin(CORAL)),
  settle("bench", -330, -250, 80, lowBench(PINK, 440)),
  servedAt("counter", 560, 360, 80, {
    width: 420,
    art: counter(420, LILAC, WHITE, at(130, 0, till())),
    post: "till",
    roles: "shopkeeper, cashier, clerk, assistant, owner, salesperson, tailor, manager",
    words: "checkout, register",
  }),
  mark("queue", 230, 50, 25, { facing: "right", roles: "customer, shopper", words: "line" }),
);

const vanity = () => [
  arch(-6, 8, 280, 420, SHADOW),
  arch(0, 0, 280, 420, GOLD),
  arch(0, -14, 252, 392, GLASS),
  line("M-70 -230l90 -100M-50 -170l130 -146", WHITE, 12),
  at(0, 30, shelf(320, WHITE, at(-110, 0, sized(0, 0, 0.7, bottle(CORAL))), at(110, 0, sized(0, 0, 0.7, jar(TEAL))))),
];
const barberChair = (colour) => [
  shadow(200),
  line("M0 -100V-14M-60 -8H60M60 -100l30 70h36", STEEL, 16),
  turned(-66, -120, -8, box(0, 0, 62, 220, colour, 26)),
  box(4, -92, 170, 40, colour, 18),
];

export const salon = interior(
  "salon",
  {
    name: "Salon",
    about: "A hairdresser's, with two chairs before mirrors and a striped pole.",
    keywords: "hair salon, beauty salon, nail salon, beauty parlour, beauty parlor, barber, barbershop, barber shop, hairdresser, hairdressers, peluquería, coiffeur, friseur, tattoo parlor, tattoo parlour, tattoo studio, tattoo shop, nail bar, spa, day spa, makeup room, salão de beleza, salón de belleza, salon de coiffure, barbería, barbearia, cabeleireiro",
  },
  wall("#d6e9e4", stripes),
  dado("#f3d3cf", tiles, 192),
  upstairs("#f3e3d6", dots, WHITE, withMirror(at(430, -280, casement(280, 360, townView, { curtains: PINK }))), sofa(TEAL)),
  floor("#b9b9cc", checks),
  door(-810, -470, CORAL, { glazed: true }),
  hang("pole", -590, OFF, -560, box(0, 0, 52, 240, WHITE, 10), times(4, (i) => line(`M-20 ${-24 - i * 54}l40 -30`, i % 2 ? BLUE : RED, 13)), [4, -240].map((y) => disc(0, y, 30, GOLD))),
  hang("mirror", -270, -140, -470, vanity()),
  hang("mirror", 330, 320, -470, vanity()),
  hang("shelves", 760, OFF, -780, [0, 150].map((y) => at(0, y, shelf(280, WHITE, row(260, 50, bottle, y))))),
  pendant(30, 90, -880, PINK),
  stand("plant", 860, OFF, 150, rubberPlant(GOLD)),
  seated("chair", -220, -90, 80, "right", barberChair(RED), { roles: "customer, client" }),
  seated("chair", 380, 380, 90, "left", barberChair(RED)),
  stand("trolley", 640, 150, 140, shadow(170), drawers(0, -18, 140, 210, 3, WHITE), withMirror(disc(46, -10, 10, INK)), at(0, -228, row(120, 56, jar)), surface("trolley", 140, 228)),
  mark("service", -450, -310, 100, { facing: "right", roles: "barber, hairdresser, stylist, beautician" }),
);

const toyRobot = (colour) => [box(0, 0, 54, 52, colour, 6), box(0, -54, 44, 36, STEEL, 6), path([discOutline(-10, -72, 5), discOutline(10, -72, 5)], INK), line("M0 -90v-12M-36 -40v22M36 -40v22", SLATE, 7)];
const toyTrain = (colour) => [box(0, -14, 96, 36, colour, 10), box(26, -14, 44, 66, dark(colour), 5), box(-28, -46, 16, 26, SLATE), path([discOutline(-26, -12, 12), discOutline(26, -12, 12)], INK)];
const toys = (w, seed) => row(w, 112, (colour, i) => cycle([teddy, toyRobot, toyTrain, (each) => ball(34, each)], i + seed)(colour), seed * 2);

export const toyShop = interior(
  "toy_shop",
  {
    name: "Toy shop",
    about: "Shelves of bears, robots and trains, with a workbench.",
    keywords: "toy store, toyshop, toy workshop, toy factory, santa's workshop, playroom, daycare, day care, juguetería",
  },
  wall("#f9e6c0", stripes),
  dado("#e3a9a0", planks, 150),
  attic("#f3dcb0", at(0, 0, sized(0, 0, 3.4, teddy())), at(-340, 0, sized(0, 0, 2.4, toyTrain(RED))), at(330, 0, sized(0, 0, 2.4, toyRobot(TEAL)))),
  floor(WOOD, boards),
  rug(0, 1100, TEAL),
  door(-810, -470, RED, { glazed: true }),
  hang("window", 110, 70, -520, casement(280, 360, countryView, { arched: true })),
  stand("shelves", -370, -200, 174, shelving(460, 760, 5, SAGE, toys, "#dfe9cf")),
  stand("shelves", 640, 420, 174, shelving(580, 760, 5, SAGE, (w, i) => toys(w, i + 2), "#dfe9cf"), spot("mark shelves", -200, 60, 120, 480, { facing: "right", roles: "shopkeeper, toymaker", words: "shelf" })),
  bunting(-960, 0, -990, 44),
  bunting(0, 960, -990, 44),
  seatedAt("table", 0, 0, 85, { width: 340, art: table(340, PINE, at(-50, 0, toyTrain(BLUE)), at(80, 0, ball(26, RED))), chair: stool(RED), called: "stool", words: "workbench, bench" }),
);
