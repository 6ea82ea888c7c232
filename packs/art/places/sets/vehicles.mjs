// On the move.
import { bottle, mug, row } from "../kit/clutter.mjs";
import { sea } from "../kit/features.mjs";
import { countryView, door, plate, skyline, townView, writing } from "../kit/fittings.mjs";
import { barrel, bistroTable, crate, drawers, officeChair } from "../kit/furniture.mjs";
import { GREEN, birds, blob, cloud, distance, fence, hotAirBalloon, lawn, peak, ridge, sapling, starfield, tree, treeline } from "../kit/nature.mjs";
import { BLUE, BRIGHTS, CORAL, CREAM, GLASS, GOLD, INK, LAMP, LIME, OAK, ORANGE, PINE, RED, SAND, SLATE, STEEL, WALNUT, WHITE, WOOD, clear, dark, pale } from "../kit/palette.mjs";
import { TOP, band, beam, boards, carpet, dado, flags, floor, panels, pipe, plain, planks, railing, wall } from "../kit/shell.mjs";
import { COUNTER, DESK, OFF, SEAT, WALL, exterior, hang, interior, mark, seated, seatedAt, shadow, spot, stand, surface, tall } from "../kit/stage.mjs";
import { arch, at, box, disc, discOutline, layer, line, oval, path, poly, scatter, sized, spread, turned, withMirror } from "../kit/svg.mjs";

const coachSeat = (colour) => [
  shadow(200),
  line("M-30 -100V-6M40 -100V-6", SLATE, 14),
  turned(-66, -110, -6, box(-6, 0, 74, 290, dark(colour), 30), box(6, -4, 58, 280, colour, 26), box(6, -214, 60, 60, WHITE, 14)),
  box(4, -90, 176, 42, colour, 18),
];

const view = (w, h, inside) => [
  box(0, 16, w + 32, h + 32, SLATE, 40),
  layer(
    "outside",
    layer("sky", box(0, 0, w, h, "#b4e0f2", 26), box(0, 0, w, h / 2, "#cfecf2")),
    layer("ambient drift", sized(-w * 0.15, -h * 0.66, 0.3, cloud())),
    inside(w, h),
  ),
];

const roofAndTown = (colour) => [
  layer(
    "outside",
    layer("sky", box(0, -1100, 1920, 680, "#a3d7f0"), box(0, -1100, 1920, 340, "#bfe5f2")),
    layer("by night", starfield(30, [-950, TOP, 950, -1400])),
    sized(-260, -1600, 0.8, cloud()),
    sized(330, -1500, 0.55, cloud()),
    skyline(-960, 960, -1100, 460, "#b5cde6", 3),
    treeline(-1190, 80, "#9ccb9c", 1),
  ),
  band(-1150, -1020, colour),
  band(-1150, -1126, pale(colour)),
];

export const bus = interior(
  "bus",
  {
    name: "Bus",
    about: "Facing seats in a bus or train, with the country in the windows.",
    solids: "metal",
    ambience: "machinery",
    keywords:
      "school bus, coach, train, train carriage, train car, carriage, compartment, subway car, tram, commute, autobús, tren, zug, ônibus, autocar, trem, comboio, autocarro, vagón, straßenbahn, train compartment, on a train, on the subway, on the tube, tour bus, night bus, abteil, zugabteil, compartiment | | ferry",
  },
  wall("#efe9dc"),
  dado("#9dbccb", planks, 190),
  roofAndTown(GOLD),
  floor("#aab2c4", carpet, SLATE),
  door(-810, -470, GOLD, { glazed: true, frame: SLATE }),
  [
    [-370, -90],
    [130, 390],
    [630, OFF],
  ].map(([x, narrow], i) => hang("window", x, narrow, -470, view(420, 310, i === 1 ? townView : countryView))),
  [-370, 130, 630].map((x, i) =>
    at(x, -880, plate(300, 90, pale(BRIGHTS[i], 0.4)), disc(-100, -45, 26, WHITE), writing(-50, -58, 170, 2, WHITE, 26)),
  ),
  line("M-960 -850H960", GOLD, 13),
  spread(8, -560, 840, (x) => line(`M${x} -850v44l-22 40h44l-22 -40`, SLATE, 7)),
  stand(
    "pole",
    130,
    390,
    150,
    box(0, 0, 15, 1030, GOLD),
    box(0, -480, 28, 44, RED, 8),
    spot("mark pole", 90, 60, 120, 480, { facing: "left", roles: "conductor, driver, inspector" }),
  ),
  seatedAt("table", -290, -40, 90, {
    width: 260,
    art: bistroTable(260, STEEL),
    chair: coachSeat(CORAL),
    called: "chair",
    left: { roles: "passenger" },
  }),
  seated("chair", 440, OFF, 90, "right", coachSeat(CORAL)),
  seated("chair", 790, OFF, 90, "left", coachSeat(CORAL)),
);

const wheel = (x) => [disc(x, -74, 92, INK), disc(x, -74, 50, STEEL), disc(x, -74, 16, SLATE)];

const CAR = "#e98f82";

export const car = exterior(
  "car",
  {
    name: "Car",
    about: "An open car on a with seats for a driver and a passenger.",
    ambience: "traffic",
    keywords:
      "taxi, cab, van, truck, road trip, driving, driving lesson, driving test, traffic jam, highway, motorway, freeway, coche, carro, voiture, auto, uber, minivan, suv, limo, limousine, pickup, police car, carpool, rideshare, táxi, back of a taxi, lorry, getaway car, squad car, patrol car, autopista, autobahn | back seat, front seat, driver's seat, passenger seat | ambulance, camper van",
  },
  distance(
    {},
    tall(peak(-60, -300, 1700, 1100, "#ccd9ef")),
    peak(-380, -300, 1200, 560, "#b9c9e6"),
    peak(420, -300, 1100, 420, "#c6d4ec"),
    ridge(-330, 110, "#b7dfbf", 2),
    scatter(7, 2, [-900, -330, 900, -300], (x, y) => sized(x, y, 0.3, sapling())),
    sized(300, -1280, 0.7, hotAirBalloon()),
  ),
  lawn(),
  at(0, -200, fence(1920, CREAM, 110)),
  band(-165, 70, "#aeadbf"),
  line(
    spread(7, -900, 780, (x) => `M${x} 10h130`),
    WHITE,
    9,
  ),
  stand("tree", -800, -520, 180, tree(GREEN, 700)),
  stand(
    "sign",
    820,
    OFF,
    176,
    box(0, 0, 16, 520, SLATE),
    turned(0, -560, 45, box(0, 75, 150, 150, GOLD, 16)),
    line("M-14 -516q-4 -40 14 -44t14 -44m-18 8l18 -12l10 20", INK, 9),
  ),
  stand(
    "cabin",
    0,
    0,
    96,
    shadow(1080),
    box(-20, -80, 760, 150, dark(CAR, 0.25), 20),
    path("M250 -220L190 -470H206L330 -220Z", clear(GLASS, 0.8)),
    line("M330 -220L204 -472", STEEL, 13),
    line("M250 -230L196 -280M178 -330l30 96", INK, 13),
  ),
  [
    [-250, "passenger, child, kid"],
    [50, "driver"],
  ].map(([x, roles], i) =>
    seated(i ? "front seat" : "back seat", x, x, 90, "right", coachSeat(CREAM).slice(2), { roles, words: i ? "car, wheel, driver's seat" : "car" }),
  ),
  stand(
    "body",
    0,
    0,
    72,
    path(
      "M-520 -70V-170Q-520 -236 -440 -240H-370Q-350 -190 -300 -190H200Q240 -190 260 -240H380Q520 -226 530 -130V-70Q530 -44 500 -44H-490Q-520 -44 -520 -70Z",
      CAR,
    ),
    line("M-100 -184V-56M220 -184V-56", dark(CAR), 5),
    line("M-70 -156h44M-500 -110H510", pale(CAR, 0.5), 9),
    layer("glow", oval(506, -166, 18, 26, LAMP)),
    box(500, -48, 90, 28, STEEL, 14),
    box(-496, -48, 80, 28, STEEL, 14),
    at(0, 0, sized(0, -14, 0.86, wheel(-400), wheel(400))),
  ),
);

const porthole = () => [
  box(0, 22, 194, 274, "#dfe3ea", 90),
  layer("outside", layer("sky", box(0, 0, 150, 230, "#b4e0f2", 72)), layer("ambient bob", sized(0, -60, 0.34, cloud()))),
];

export const aeroplane = interior(
  "aeroplane",
  {
    name: "Aeroplane",
    about: "Seats by a row of round windows, under the luggage bins.",
    solids: "metal",
    ambience: "machinery",
    keywords:
      "plane, airplane, airplane cabin, plane cabin, aircraft, airliner, jet, flight, first class, economy class, avión, avion, flugzeug, avião, cabine, flugzeugkabine, cabin of a plane, plane cockpit, airplane cockpit, vuelo | | helicopter",
  },
  wall("#f1efe9"),
  dado("#c9d6e6", plain, 170),
  tall(
    layer(
      "outside",
      layer("sky", box(0, -1100, 1920, 680, "#a3d7f0"), box(0, -1100, 1920, 340, "#bfe5f2")),
      layer("by night", starfield(30, [-950, TOP, 950, -1300])),
      sized(-280, -1560, 0.9, cloud()),
      sized(-60, -1290, 0.6, cloud()),
    ),
    path("M120 -1150L400 -1660H560L520 -1150Z", CORAL),
    disc(400, -1380, 60, WHITE),
    band(-1170, -1020, "#ffffff"),
    band(-1100, -1070, CORAL),
  ),
  floor("#93a3c6", carpet, STEEL),
  spread(5, -768, 768, (x) => [box(x, -800, 372, 220, "#e0e3ea", 30), box(x, -830, 80, 16, SLATE, 8), layer("glow", disc(x + 130, -782, 10, LAMP))]),
  door(-810, -470, "#e0e3ea", { porthole: true, frame: STEEL, knob: RED, words: "cockpit, exit" }),
  spread(6, -480, 820, (x, i) => hang("window", x, i > 0 && i < 4 ? x + 60 : OFF, -470, porthole())),
  [
    [-460, -230],
    [-110, 90],
    [600, OFF],
  ].map(([x, narrow]) => seated("chair", x, narrow, 95, "right", coachSeat(BLUE), { roles: "passenger" })),
  stand(
    "trolley",
    230,
    400,
    110,
    shadow(200),
    drawers(0, -20, 170, 270, 4, STEEL),
    withMirror(disc(56, -12, 12, INK)),
    at(
      0,
      -COUNTER,
      row(150, 48, (colour, i) => (i ? mug(colour) : bottle(colour))),
    ),
    surface("trolley", 170, COUNTER, { station: "aisle", words: "cart" }),
  ),
  mark("aisle", 380, 290, 30, { facing: "left", roles: "attendant, steward, stewardess, pilot" }),
);

const helm = () => [
  shadow(170),
  box(0, 0, 60, 300, WALNUT, 8),
  at(0, -330, line([discOutline(0, 0, 84), "M-120 0H120M0 -120V120M-85 -85L85 85M-85 85L85 -85"], OAK, 15), disc(0, 0, 24, GOLD)),
];

export const ship = exterior(
  "ship",
  {
    name: "Ship",
    about: "The deck of a sailing ship, with a wheel, barrels and a cabin door.",
    solids: "wood",
    ambience: "waves",
    keywords:
      "boat, pirate ship, sailboat, sailing ship, yacht, galleon, aboard, at sea, high seas, open sea, voyage, cruise, barco, bateau, schiff, navio, ship's cabin, captain's cabin, below deck, below decks, ark, cruise ship, longship, longboat, warship, rowing boat, rowboat, fishing boat, lifeboat, titanic, mayflower, santa maria, crow's nest, ship's deck, ship's bridge, ship's galley, viking ship, brig, on deck | deck | raft, canoe, kayak",
  },
  distance({ horizon: -520, sun: [620, -820] }, path("M520 -520q120 -110 260 0Z", "#9ccb9c"), sea(-520), birds(380, -720)),
  railing(WOOD, -250, 130),
  wall(OAK, planks, -280),
  band(-400, -374, OAK),
  floor(PINE, boards, WALNUT),
  line(
    [spread(4, 560, 860, (x) => `M${x} -390L130 -1500`), spread(7, 0.06, 0.6, (t) => `M${560 - 430 * t} ${-390 - 1110 * t}H${860 - 730 * t}`)],
    "#b99c80",
    5,
  ),
  stand(
    "mast",
    100,
    100,
    170,
    shadow(160),
    box(0, 0, 66, 1960, OAK),
    box(22, 0, 22, 1960, dark(OAK, 0.08)),
    [
      [-740, 1000, 520],
      [-1340, 760, 380],
    ].map(([y, w, h]) => [
      path(
        `M${-w / 2} ${y - h}H${w / 2}Q${w / 2 + 60} ${y - h / 2} ${w / 2} ${y}Q0 ${y - 90} ${-w / 2} ${y}Q${-w / 2 + 50} ${y - h / 2} ${-w / 2} ${y - h}Z`,
        WHITE,
      ),
      line(
        [-0.3, 0, 0.3].map((k) => `M${w * k} ${y - h + 10}q46 ${h / 2} 0 ${h - 90}`),
        "#f3d9cf",
        w / 12,
      ),
      line(`M${-w / 2 - 30} ${y - h}h${w + 60}`, WALNUT, 22),
    ]),
    path("M30 -1900q90 -20 190 40q-100 50 -190 50Z", RED),
    box(0, -250, 84, 70, SAND, 14),
  ),
  hang(
    "cabin",
    -830,
    -490,
    -WALL,
    box(0, 0, 440, 700, WOOD),
    line(
      spread(7, -90, -640, (y) => `M-220 ${y}h440`),
      dark(WOOD, 0.08),
      4,
    ),
    box(0, -690, 480, 36, WALNUT, 10),
  ),
  door(-810, -470, WALNUT, { porthole: true, frame: OAK, words: "cabin, hatch" }),
  stand(
    "wheel",
    740,
    430,
    130,
    helm(),
    spot("mark wheel", -170, 20, 120, 480, { facing: "right", roles: "captain, pilot, helmsman", words: "helm" }),
  ),
  seatedAt("barrel", -290, -160, 100, { width: 190, art: barrel(DESK), chair: crate(150, SEAT, "#9fb5c0"), called: "crate" }),
  mark("rail", 380, 230, 140, { words: "railing, mast" }),
);

const dials = (w) =>
  layer(
    "glow",
    row(w, 46, (colour, i) => (i % 3 ? disc(0, 0, 11, colour) : box(0, 10, 30, 20, colour, 5))),
  );

const planet = (r, colour) => [
  disc(0, 0, r, colour),
  path(`M${-r} 0A${r} ${r} 0 0 0 ${r} 0Q0 ${r * 0.5} ${-r} 0Z`, dark(colour, 0.1)),
  turned(0, 0, -16, line(`M${-r * 0.95} ${-r * 0.3}C${-r * 2.6} ${r * 0.5} ${r * 2.6} ${r * 0.5} ${r * 0.95} ${-r * 0.3}`, "#d9c8f0", r / 7)),
];

const controls = (w) => [
  shadow(w),
  poly(SLATE, -w * 0.3, 0, -w * 0.4, -180, w * 0.4, -180, w * 0.3, 0),
  box(0, -160, w, 66, STEEL, 20),
  at(0, -192, dials(w - 40)),
  line("M-40 -226l-16 -44", SLATE, 8),
  disc(-58, -276, 14, CORAL),
];

export const spaceship = interior(
  "spaceship",
  {
    name: "Spaceship",
    about: "A bridge with a wide window on the stars, a console and two pilots' chairs.",
    solids: "metal",
    ambience: "spaceship",
    keywords:
      "space ship, starship, spacecraft, space station, rocket, rocket ship, shuttle, ufo, flying saucer, cockpit, command deck, flight deck, airlock, moon base, nave espacial, raumschiff, vaisseau spatial, spaceship bridge, starship bridge, lunar module, space capsule, apollo 11, mothership, escape pod | | submarine, time machine",
    outside: "space",
  },
  wall("#c3c9e2", panels),
  dado("#a3abcf", panels, 170),
  at(
    0,
    -1130,
    arch(0, 20, 1040, 580, "#e3e6f3"),
    layer(
      "glow",
      arch(0, 0, 1000, 540, "#45448c"),
      starfield(26, [-340, -370, 340, -30]),
      at(150, -240, disc(0, 0, 110, "#84c3e6"), blob(-30, -30, 50, 36, LIME), blob(44, 44, 34, 24, LIME)),
    ),
    line("M0 0V-540M0 0L-350 -390M0 0L350 -390", "#e3e6f3", 14),
  ),
  beam(SLATE),
  at(0, -1062, dials(1900)),
  floor("#9aa3c4", flags, SLATE),
  layer("glow", line("M-620 -30a620 86 0 0 1 1240 0a620 86 0 0 1 -1240 0", "#b6ecf0", 7)),
  pipe("M-960 -980H-640Q-600 -980 -600 -940V-400", "#a3abcf"),
  hang(
    "window",
    50,
    130,
    -440,
    box(0, 24, 1098, 528, "#e3e6f3", 130),
    layer(
      "glow",
      box(0, 0, 1050, 480, "#45448c", 110),
      starfield(44, [-470, -440, 470, -40]),
      at(190, -260, planet(104, "#f5b08f")),
      layer("ambient bob", disc(-290, -150, 36, "#8fd8cc")),
    ),
    spot("screen viewscreen", 0, -40, 710, 400, { depth: WALL }),
  ),
  door(-810, -470, STEEL, { porthole: true, frame: SLATE, words: "airlock, hatch" }),
  hang(
    "panel",
    790,
    OFF,
    -470,
    plate(250, 420, SLATE, 24),
    layer("glow", disc(0, -290, 90, "#4f7f86"), line([discOutline(0, -290, 56), discOutline(0, -290, 22), "M0 -290l62 -62"], "#a8ecc4", 4)),
    at(0, -140, dials(220)),
    at(0, -80, dials(190)),
  ),
  seatedAt("console", 30, 30, 90, {
    width: 400,
    art: controls(400),
    chair: officeChair(ORANGE),
    left: { roles: "captain, commander" },
    right: { roles: "pilot, navigator" },
    words: "desk",
  }),
  stand("console", 780, OFF, 150, controls(320), spot("mark controls", -240, 50, 120, 480, { facing: "right", roles: "engineer, robot" })),
  mark("window", -380, -400, 120, { facing: "right" }),
);
