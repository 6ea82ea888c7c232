// Far from any town.
import { chest } from "../kit/features.mjs";
import { star } from "../kit/fittings.mjs";
import { crate } from "../kit/furniture.mjs";
import { birds, blob, cloud, distance, fir, fronds, hotAirBalloon, lawn, leaf, peak, pebbles, ridge, rock, treeline, verge, wash } from "../kit/nature.mjs";
import { BLUE, CORAL, GOLD, INK, LILAC, LIME, OAK, ORANGE, PINE, PINK, SLATE, TEAL, WOOD, clear, dark, pale } from "../kit/palette.mjs";
import { BOTTOM, TOP, band } from "../kit/shell.mjs";
import { OFF, SEAT, exterior, hang, interior, nearby, seated, shadow, spot, stand, surface, tall } from "../kit/stage.mjs";
import { arch, at, box, boxOutline, disc, discOutline, layer, line, mirrored, oval, path, poly, scatter, sized, times, turned } from "../kit/svg.mjs";

export const mountain = exterior(
  "mountain",
  {
    name: "Mountain",
    about: "A high trail with a signpost and a cairn, under snowy peaks.",
    solids: "stone",
    ambience: "wind",
    keywords:
      "mountains, mountaintop, mountain top, mountainside, summit, peak, cliff, cliffs, ridge, alps, highlands, hike, hiking, hiking trail, lookout, montaña, montagne, berg, montanha, trailhead | | quarry, great wall, everest",
  },
  distance(
    { sun: [640, -850] },
    tall(peak(120, -200, 1900, 1400, "#d0daf0")),
    peak(-560, -200, 1200, 600, "#c3d0ea"),
    peak(620, -200, 1200, 500, "#c3d0ea"),
    peak(-20, -200, 1300, 740, "#a9b9de"),
    sized(260, -480, 0.7, cloud()),
    ridge(-270, 120, "#a9cfb8", 2, { waves: 4 }),
    scatter(11, 2, [-960, -250, 960, -215], (x, y, i) => sized(x, y, 0.2 + (i % 3) * 0.04, fir("#86b8a2"))),
    birds(-420, -700),
  ),
  lawn("#d9d0c0", "#a9cf94"),
  stand("crag", -880, -560, 170, rock(520, 420, "#c2bbc4"), at(220, 0, rock(260, 220))),
  stand("fir", 860, 540, 170, sized(0, 0, 1.3, fir())),
  stand(
    "signpost",
    560,
    380,
    140,
    shadow(110),
    box(0, 0, 24, 480, OAK, 6),
    poly(PINE, -70, -450, 90, -450, 126, -418, 90, -386, -70, -386),
    poly(WOOD, 70, -364, -90, -364, -126, -332, -90, -300, 70, -300),
    spot("mark sign", -180, 40, 120, 480, { facing: "right", words: "signpost" }),
  ),
  stand(
    "cairn",
    -60,
    -20,
    150,
    rock(170, 70),
    at(0, -66, rock(120, 56, "#d3ccd3").slice(1)),
    at(4, -118, rock(70, 42).slice(1)),
    surface("cairn", 70, 160),
  ),
  seated("rock", -380, -270, 95, "right", rock(220, SEAT)),
  seated("rock", 250, 200, 95, "left", rock(220, SEAT)),
  verge(),
);

const cactus = (h) => [
  shadow(190),
  line(`M0 -40V${-h}M0 ${-h * 0.4}h-60q-36 0 -36 -40v${-h * 0.22}M0 ${-h * 0.55}h56q36 0 36 -40v${-h * 0.18}`, "#86b98c", 66),
  line(`M-12 -20V${-h}M14 -20V${-h}`, "#9fcb9c", 6),
  disc(12, -h - 34, 15, PINK),
];

const mesa = (w, h, colour) => [
  path(
    `M${-w / 2} 0L${-w * 0.3} ${-h * 0.34}L${-w * 0.26} ${-h + 20}q0 -20 24 -20H${w * 0.22}q24 0 24 20L${w * 0.32} ${-h * 0.36}L${w / 2} 0Z`,
    colour,
  ),
  line(
    [0.5, 0.68, 0.86].map((k) => `M${-w * 0.25} ${-h * k}H${w * 0.24}`),
    pale(colour, 0.2),
    h / 26,
  ),
];

export const desert = exterior(
  "desert",
  {
    name: "Desert",
    about: "Dunes, cacti and towers of red rock.",
    solids: "sand",
    ambience: "wind",
    keywords:
      "dunes, dune, sahara, canyon, outback, oasis, badlands, wasteland, desierto, désert, wüste, deserto, gobi, quicksand, mirage | | dinosaur dig, fossil dig, archaeological dig",
  },
  distance(
    { sun: [120, -850] },
    tall(at(160, -220, mesa(700, 1150, "#f0cdb8"))),
    at(-380, -220, mesa(760, 640, "#e6ab94")),
    at(470, -220, mesa(700, 480, "#edbfa6")),
    ridge(-260, 110, "#f3d6a4", 2),
    sized(-300, -1420, 0.8, hotAirBalloon(TEAL)),
  ),
  ridge(-180, 60, "#f6dfae", 3),
  ridge(-60, 40, "#fae8bf", 6),
  line(
    scatter(9, 3, [-900, -120, 820, 380], (x, y) => `M${x} ${y}q40 -14 80 0t60 0`),
    "#eed29f",
    5,
  ),
  stand("cactus", 740, 430, 150, cactus(700), spot("mark cactus", -250, 50, 120, 600, { facing: "right" })),
  stand("cactus", -800, OFF, 170, cactus(440)),
  stand("agave", -590, -460, 130, fronds(150, "#9fc4a6")),
  seated("rock", -320, -240, 100, "right", rock(220, SEAT, "#dfae94")),
  seated("rock", 330, 170, 100, "left", rock(220, SEAT, "#dfae94")),
);

export const arctic = exterior(
  "arctic",
  {
    name: "Arctic",
    about: "An igloo on the ice, with icebergs and a fishing hole.",
    solids: "stone",
    ambience: "wind",
    keywords:
      "antarctic, antarctica, north pole, south pole, igloo, iceberg, ice floe, glacier, tundra, frozen lake, ski slope, snowfield, ski resort, ski lift, snowy hill, sledding hill, ice age, polo norte, pôle nord, nordpol, ice sheet, ice shelf, pack ice | ice | ice rink, skating rink",
  },
  distance(
    { horizon: -300, sun: [160, -800] },
    layer(
      "by night",
      ["#8ff0c8", "#b9a6f0"].map((colour, i) => line(`M-960 ${-820 - i * 300}q320 -260 640 -60t640 -60t640 -120`, clear(colour, 0.22), 150)),
    ),
    band(-330, 0, "#86c3de"),
    tall(peak(60, -300, 1400, 1150, "#dcecf8", "#ffffff")),
    peak(-330, -300, 1100, 620, "#c6ddf3", "#ffffff"),
    peak(560, -290, 760, 460, "#dfeefa", "#ffffff"),
    scatter(5, 3, [-900, -270, 900, -240], (x, y) => oval(x, y, 80, 10, "#f3f8fd")),
  ),
  ridge(-190, 36, "#e3eefa", 2),
  ridge(-100, 30, "#f6fafe", 5),
  pebbles(10, [-900, -60, 900, 380], "#e3eefa"),
  stand(
    "igloo",
    -590,
    -330,
    160,
    shadow(760),
    path("M-360 0A360 440 0 0 1 360 0Z", "#fbfdff"),
    line(
      "M-346 -110H346M-310 -220H310M-236 -330H236M-200 -4v-106M200 -4v-106M-250 -110v-110M250 -110v-110M-150 -220v-110M150 -220v-110M0 -330v-100",
      "#d3e2f3",
      6,
    ),
    arch(0, 0, 290, 310, "#e6effa"),
    arch(0, 0, 210, 266, "#8497bf"),
    spot("mark igloo", 0, 30, 160, 300, { facing: "right" }),
  ),
  hang("hole", 320, 130, -90, oval(0, 0, 130, 28, "#d3e6f6"), oval(0, 4, 112, 20, "#74b4d6")),
  stand(
    "snowman",
    800,
    460,
    150,
    shadow(240),
    disc(0, -104, 110, "#ffffff"),
    disc(0, -262, 76, "#ffffff"),
    box(0, -186, 130, 26, CORAL, 13),
    poly(ORANGE, -8, -270, -62, -256, -8, -250),
    path(
      [
        discOutline(-30, -286, 6),
        discOutline(16, -286, 6),
        discOutline(-8, -130, 8),
        discOutline(-8, -84, 8),
        boxOutline(0, -324, 130, 14),
        boxOutline(0, -330, 84, 70),
      ],
      INK,
    ),
  ),
  seated("ice", 70, -90, 100, "right", crate(170, SEAT, "#b4d8ef").slice(0, 2), { words: "block" }),
  seated("ice", 570, 330, 100, "left", crate(170, SEAT, "#b4d8ef").slice(0, 2), { words: "block" }),
);

const fish = (colour) => [
  poly(dark(colour, 0.08), 30, 0, 70, -26, 70, 26),
  oval(0, 0, 46, 28, colour),
  line("M4 -24q10 24 0 48", pale(colour, 0.6), 8),
  disc(-24, -6, 4.5, INK),
];

const kelp = (h, colour) => [
  line(`M0 0${times(Math.round(h / 160), () => "q26 -40 0 -80t0 -80").join("")}`, colour, 12),
  times(Math.round(h / 80), (i) => leaf(0, -60 - i * 80, i % 2 ? 42 : -42, 84, colour, 0.26)),
];

const coral = (colour) =>
  line("M0 0V-190M0 -50Q-70 -60 -70 -150M0 -80Q64 -90 64 -180M-66 -110Q-116 -116 -116 -170M56 -124Q110 -126 112 -160", colour, 28);

const jellyfish = (colour) => [
  line(
    [-30, -10, 10, 30].map((x) => `M${x} 0q-14 30 0 56t0 56`),
    pale(colour),
    6,
  ),
  path("M-60 0Q-60 -76 0 -76T60 0Q0 16 -60 0Z", colour),
];

export const underwater = interior(
  "underwater",
  {
    name: "Under the sea",
    about: "A sandy sea bed with coral, kelp, fish and a treasure chest.",
    solids: "sand",
    ambience: "underwater",
    outside: "underwater",
    keywords:
      "under the sea, under water, undersea, sea bed, seabed, sea floor, ocean floor, bottom of the sea, bottom of the ocean, deep sea, reef, coral reef, aquarium, fish tank, fishbowl, shipwreck, atlantis, fondo del mar, fond de la mer, fundo do mar, meeresgrund, unter wasser, sous la mer, bajo el mar, kelp forest, rock pool, tide pool, beneath the waves, under the ocean, under the waves, goldfish bowl, fish bowl, drop of water, drop of pond water, twilight zone, midnight zone, deep ocean",
  },
  layer(
    "distance",
    wash("#9fe0e4", "#5fa9cf", TOP, -150),
    [-620, -160, 330].map((x) => poly(clear("#ffffff", 0.09), x, TOP, x + 170, TOP, x + 560, -200, x + 250, -200)),
    sized(
      -80,
      -1400,
      1,
      path("M-330 0Q-330 -130 -120 -130Q90 -130 220 -40Q270 -30 290 -110Q330 -80 380 -90Q350 10 280 40Q60 130 -160 110Q-330 90 -330 0Z", "#7fbfdc"),
      path("M-320 40Q-100 90 200 66Q20 128 -160 110Q-290 96 -320 40Z", "#b3e0e8"),
      disc(-220, -10, 9, SLATE),
    ),
    ridge(-300, 190, "#66a5cc", 2, { waves: 5 }),
    scatter(7, 4, [-900, -260, 900, -220], (x, y, i) => at(x, y, kelp(320 + (i % 3) * 160, "#5fb0bd"))),
    scatter(8, 3, [-360, -900, 160, -720], (x, y) => sized(x, y, 0.4, fish("#a9dcea"))),
  ),
  ridge(-190, 40, "#d9d6b8", 1),
  ridge(-110, 30, "#eee0b8", 4),
  pebbles(12, [-920, -80, 920, 300], "#dfcda6"),
  [
    [-860, -500, 1440],
    [880, 500, 1280],
  ].map(([x, narrow, h]) => hang("kelp", x, narrow, -150, kelp(h, "#6fbf9c"), at(-Math.sign(x) * 70, 0, kelp(h / 2, "#8fd0a0")))),
  stand("coral", -640, -370, 160, rock(300, 130, "#9fa3c8"), sized(0, -110, 1.3, coral(CORAL))),
  stand("coral", 660, OFF, 165, rock(340, 190, "#9fa3c8"), at(-40, -170, coral(PINK)), at(110, -130, fronds(170, LILAC))),
  stand("coral", 20, 20, 172, sized(0, 0, 0.7, coral(GOLD)), at(110, 0, fronds(130, "#8fd0a0"))),
  hang("jellyfish", 520, 330, -820, layer("ambient bob", jellyfish("#f5c9dc"))),
  hang("fish", -520, -260, -760, layer("ambient drift", fish(ORANGE), sized(110, 50, 0.7, fish(GOLD)))),
  sized(320, -1130, 1, mirrored(fish(CORAL))),
  path(
    scatter(14, 7, [-700, -1700, 700, -500], (x, y, i) => discOutline(x, y, 7 + (i % 3) * 5)),
    clear("#ffffff", 0.35),
  ),
  stand("chest", 440, 400, 130, chest(), surface("chest", 220, 158, { words: "treasure" })),
  seated("rock", -330, -230, 90, "right", rock(210, SEAT, "#b3b3d4")),
  seated("rock", 200, 170, 90, "left", rock(210, SEAT, "#b3b3d4")),
  turned(-560, 30, 14, star(0, 0, 34, CORAL)),
  [-900, 900].map((x) => nearby(x, fronds(210, "#6fbf9c"))),
);

const puff = (w, h, colour = "#ffffff") =>
  layer("cloud", blob(0, -h / 2, w / 2, h / 2, "#c9d9f0"), blob(4, -h / 2 - 9, w / 2 - 8, h / 2 - 8, colour));

export const sky = exterior(
  "sky",
  {
    name: "Sky",
    about: "A floor of cloud under a rainbow.",
    solids: "stone",
    ambience: "wind",
    keywords: "clouds, cloud, heaven, atmosphere, above the clouds, rainbow, cielo, ciel, himmel, céu, nube, nubes, nuage, nuages, wolke, wolken, nuvem, nuvens, stratosphere, hot air balloon, mid air, midair, high above, up above | air, dream, dreamland",
  },
  distance(
    { sun: [-400, -1180] },
    layer(
      "by day",
      [CORAL, ORANGE, GOLD, LIME, BLUE, LILAC].map((colour, i) =>
        line(`M${-560 + i * 34} -200a${720 - i * 34} ${720 - i * 34} 0 0 1 ${1440 - i * 68} 0`, pale(colour, 0.3), 35),
      ),
    ),
    sized(260, -1200, 1.1, hotAirBalloon(TEAL)),
    sized(-700, -520, 0.5, hotAirBalloon()),
    birds(80, -620),
  ),
  layer(
    "cloud",
    treeline(-250, 130, "#cfdff5", 3),
    treeline(-130, 100, "#dde9f9", 5),
    band(-30, BOTTOM, "#f3f8fe"),
    treeline(-10, 60, "#f3f8fe", 2),
    line(
      scatter(9, 4, [-900, 0, 860, 380], (x, y) => `M${x} ${y}q24 -30 56 -8q30 -24 56 8`),
      "#e3eef8",
      6,
    ),
  ),
  seated("puff", -480, -300, 100, "right", puff(250, SEAT), { words: "cloud" }),
  seated("puff", 480, 300, 100, "left", puff(250, SEAT), { words: "cloud" }),
);
