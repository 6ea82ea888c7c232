// Offices and studios.
import { binder, books, kettle, laptop, monitor, mug, palmPlant, papers, row, rubberPlant, seedling, steam, trailingPlant } from "../kit/clutter.mjs";
import { casement, charted, clock, display, door, fairyLights, picture, pinboard, plate, shelf, striplight, townView } from "../kit/fittings.mjs";
import { armchair, desk, drawers, lowTable, officeChair, sofa, stool, table, wallCupboards, waterCooler } from "../kit/furniture.mjs";
import { BRIGHTS, CORAL, CREAM, GOLD, INK, OAK, PINE, SLATE, STEEL, TEAL, WHITE, WOOD, dark, mix, pale } from "../kit/palette.mjs";
import { BOTTOM, TOP, band, boards, bricks, carpet, column, dado, flags, floor, gallery, plain, planks, rug, upstairs, wall } from "../kit/shell.mjs";
import { DESK, OFF, WALL, hang, interior, mark, seated, seatedAt, shadow, spot, stand, surface } from "../kit/stage.mjs";
import { arch, at, box, boxOutline, disc, discOutline, grid, layer, line, oval, path, poly, sized, spread, times, turned, withMirror } from "../kit/svg.mjs";

const STAFF = "worker, employee, colleague, intern, programmer, developer, engineer, accountant, assistant, designer, analyst";

const LEADERS = "boss, manager, director, ceo, interviewer";

const filing = (colour) => [shadow(190), drawers(0, 0, 160, 360, 3, colour)];

export const office = interior(
  "office",
  {
    name: "Office",
    about: "An open-plan office with two desks, a water cooler and a view of the town.",
    ambience: "office",
    keywords:
      "workplace, cubicle, open plan, coworking, startup, headquarters, company, agency, bureau, study, home office, call centre, call center, help desk, helpdesk, police station, precinct, water cooler, department, accounting, hr, oficina, büro, escritório, ceo's office, boss's office, manager's office, law firm, accounts, oval office, sales floor, trading floor, co working, co working space, coworking space, workspace, office space, office printer, copy room, print room, comisaría, commissariat, polizeiwache, delegacia, despacho, arbeitszimmer, open office, front office, back office, bullpen, accounts office, finance, marketing, newspaper office, hq, head office, start up, agencia, agence, agentur, agência, inmobiliaria, imobiliária | work, firm, desk, workstation | photocopier",
  },
  wall("#dbe6ea"),
  dado("#c3d6de", plain),
  upstairs(
    "#e6e2d8",
    plain,
    STEEL,
    [-380, 380].map((x) => at(x, -250, casement(520, 400, townView, { columns: 3, rows: 1 }))),
    at(-330, 0, desk(340, PINE, monitor(CORAL))),
    at(-570, 0, officeChair(TEAL)),
    palmPlant(),
    at(400, 0, sofa(GOLD)),
  ),
  floor("#aebccb", carpet),
  hang("window", -60, 90, -450, casement(700, 420, townView, { columns: 3, rows: 1, blind: CREAM })),
  door(-790, -440, WOOD, { glazed: true }),
  hang("clock", -540, OFF, -800, clock(54, TEAL)),
  hang("notices", 520, OFF, -600, pinboard(290, 210)),
  hang("shelf", 820, OFF, -720, shelf(220, PINE, at(-36, 0, row(130, 37, binder)), at(70, 0, trailingPlant()))),
  striplight(-420, -300),
  striplight(420, 300),
  stand("cooler", -540, OFF, 165, waterCooler(), spot("mark water cooler", 130, 40, 120, 480, { facing: "left" })),
  stand("files", 850, OFF, 165, filing(STEEL), at(0, -360, seedling(GOLD))),
  stand("plant", 370, 470, 168, palmPlant()),
  seatedAt("desk", -180, 0, 95, {
    width: 380,
    art: desk(380, PINE, at(-50, 0, laptop()), at(110, 0, mug(), sized(0, -50, 0.6, steam()))),
    chair: officeChair(CORAL),
    left: { roles: `${STAFF}, ${LEADERS}` },
    right: { roles: "visitor, candidate, client" },
    words: "computer, laptop, workstation",
  }),
  seatedAt("desk", 560, OFF, 110, {
    width: 340,
    art: desk(340, PINE, at(-40, 0, monitor()), at(100, 0, papers())),
    chair: officeChair(TEAL),
    left: null,
    right: { roles: STAFF },
    words: "computer, workstation",
  }),
  mark("window", 230, 330, 140, { facing: "left" }),
);

export const meetingRoom = interior(
  "meeting_room",
  {
    name: "Meeting room",
    about: "A long table under a large screen, between a slatted wall and a window.",
    ambience: "office",
    keywords:
      "meeting, conference room, conference, boardroom, board room, interview, interview room, training room, seminar, briefing, war room, standup, stand up meeting, pitch meeting, huddle room, sala de reuniones, writers room, writer's room, situation room, focus group, onboarding, town hall meeting, all hands, sales pitch, investor pitch, performance review, one on one, job interview, réunion, salle de réunion, besprechung, besprechungsraum, konferenzraum, vorstellungsgespräch, entrevista, entretien, reunião, sala de reunião, reunión, negotiation, brainstorm, retrospective, scrum | | stand up",
  },
  wall("#e9e2d4"),
  box(0, -WALL, 860, 900, "#8fb5b8"),
  path(
    spread(18, -408, 408, (x) => boxOutline(x, -WALL, 22, 900)),
    "#9cc0c1",
  ),
  upstairs(
    "#dbe6ea",
    plain,
    STEEL,
    at(0, -210, casement(1000, 440, townView, { columns: 4, rows: 1 })),
    at(-330, 0, armchair(CORAL)),
    lowTable(240, PINE, seedling()),
    at(330, 0, armchair(TEAL)),
    withMirror(at(630, 0, palmPlant())),
  ),
  floor("#b8b4c6", carpet),
  display(
    "screen",
    0,
    40,
    { width: 624, bottom: -585, lit: true, words: "projector, slides" },
  ),
  hang("window", 720, OFF, -440, casement(340, 430, townView, { rows: 1, blind: WHITE })),
  door(-790, -490, PINE, { glazed: true }),
  hang("clock", -540, OFF, -800, clock(52, SLATE)),
  hang("chart", -540, OFF, -500, picture(140, 180, charted, SLATE)),
  stand("plant", 490, 470, 168, rubberPlant(WHITE)),
  stand("sideboard", 760, OFF, 165, shadow(360), wallCupboards(340, PINE, 210), at(0, -210, row(170, 56, mug), at(120, 0, kettle(STEEL)))),
  [-130, 130].map((x, i) => seated("chair", x, x * 0.9, 135, i ? "left" : "right", officeChair(SLATE))),
  seatedAt("table", 0, 0, 85, {
    width: 640,
    art: table(640, PINE, at(-230, 0, papers()), at(0, 0, seedling(WHITE)), at(240, 0, mug(TEAL))),
    chair: officeChair(CORAL),
    left: { roles: LEADERS },
    right: { roles: "candidate, client" },
    words: "conference table",
  }),
  mark("front", -520, -420, 40, { facing: "right", roles: "presenter, speaker, trainer" }),
  mark("window", 680, OFF, 120, { facing: "left" }),
);

const servers = (seed) => [
  shadow(260),
  box(0, 0, 240, 700, "#5f6886", 12),
  path(
    times(8, (i) => boxOutline(0, -30 - i * 82, 204, 68)),
    "#76819f",
  ),
  line(
    times(8, (i) => `M-84 ${-54 - i * 82}h80m-80 -18h80`),
    "#5f6886",
    6,
  ),
  layer(
    "glow",
    ["#a8ecb4", "#9fe0f5", "#fcd98a"].map((colour, k) =>
      path(
        times(8, (i) => (i * 5 + k * 3 + seed) % 4 > 0 && discOutline(30 + k * 25, -64 - i * 82, 6)),
        colour,
      ),
    ),
  ),
];

export const serverRoom = interior(
  "server_room",
  {
    name: "Server room",
    about: "Racks of blinking machines under looped cables, with a desk and a status screen.",
    solids: "metal",
    ambience: "machinery",
    keywords:
      "server, servers, data centre, data center, datacenter, computer room, control room, mission control, it department, it room, network, cyberspace, internet, computer, inside a computer, operations centre, security room, digital world, virtual world, inside a phone, inside the internet, inbox, motherboard, hacker's den, computer lab, inside a laptop, inside a smartphone, inside the computer, inside an app, email inbox, spam folder, circuit board, inside a circuit, database, control centre, control center, command centre, command center | | video game, computer game, matrix, circuit, inside a battery, inside a wire",
  },
  wall("#b4c1da", planks),
  gallery(
    "#9caccb",
    plain,
    SLATE,
    spread(6, -640, 640, (x, i) => at(x, 0, servers(i))),
  ),
  floor("#c3cbdc", flags, SLATE),
  [CORAL, GOLD, TEAL].map((colour, i) => line(`M-960 -1020${times(4, () => `q240 ${110 + i * 36} 480 0`).join("")}`, colour, 8)),
  display(
    "screen",
    -40,
    10,
    { width: 560, lit: true, face: "#46507a" },
    line("M-240 -110l70 -50l60 30l70 -90l60 60l70 -30l70 -70l70 30", "#a8ecb4", 8),
    row(480, 80, (colour) => box(0, -30, 56, 22, colour, 6)),
  ),
  door(-810, -460, STEEL, { porthole: true, frame: SLATE }),
  [
    [-500, OFF],
    [400, 440],
    [615, OFF],
    [830, OFF],
  ].map(([x, narrow], i) => stand("rack", x, narrow, 165, servers(i))),
  seatedAt("desk", -40, -20, 90, {
    width: 360,
    art: desk(360, STEEL, at(-50, 0, laptop()), at(110, 0, mug(GOLD), sized(0, -50, 0.6, steam()))),
    chair: officeChair(CORAL),
    left: { roles: "technician, admin, programmer, engineer, hacker" },
    words: "computer, laptop, console",
  }),
  mark("server", 480, 380, 110, { facing: "right", words: "servers, rack" }),
);

const microphone = () => [
  line("M-20 -3H20M0 -3L10 -80L-50 -140", INK, 7),
  turned(-62, -140, -62, box(0, 26, 38, 72, SLATE, 19), box(0, 4, 42, 9, INK, 3)),
];

const foam = (columns, rows, colour) =>
  grid(columns, -(columns - 1) * 54, (columns - 1) * 54, rows, -(rows - 1) * 108, 0, (x, y, column, i) => [
    box(x, y, 100, 100, (column + i) % 2 ? colour : dark(colour), 8),
    line(
      times(3, (k) => ((column + i) % 2 ? `M${x - 34} ${y - 26 - k * 24}h68` : `M${x - 24 + k * 24} ${y - 16}v-68`)),
      pale(colour, 0.14),
      8,
    ),
  ]);

const loudspeaker = () => [
  shadow(190),
  box(0, 0, 160, 300, INK, 12),
  [
    [-96, 54],
    [-222, 32],
  ].map(([y, r]) => [disc(0, y, r, SLATE), disc(0, y, r * 0.4, INK)]),
];

const record = (colour) => [disc(0, 0, 66, INK), line(discOutline(0, 0, 46), SLATE, 3), disc(0, 0, 24, colour), disc(0, 0, 4, INK)];

export const podcastStudio = interior(
  "podcast_studio",
  {
    name: "Podcast studio",
    about: "Two microphones at a table, with foam on the walls and a glowing sound wave.",
    keywords:
      "podcast, radio, radio station, radio studio, recording studio, recording booth, music studio, sound booth, on air, broadcast, streaming room, livestream",
  },
  wall("#a79bc4", bricks),
  upstairs(
    "#9488b6",
    planks,
    INK,
    grid(5, -560, 560, 1, -560, -560, (x, y, i) => sized(x, y, 1.5, record(BRIGHTS[i]))),
    withMirror(at(560, 0, loudspeaker())),
    sofa(TEAL),
    at(380, 0, seedling()),
  ),
  floor(OAK, boards, INK),
  rug(0, 1200, TEAL),
  hang(
    "sign",
    0,
    0,
    -610,
    plate(520, 270, "#574f7c", 40),
    layer(
      "glow",
      spread(13, -204, 204, (x, i) => {
        const h = [30, 64, 120, 76, 160, 110, 200][Math.min(i, 12 - i)];
        return box(x, h / 2 - 135, 17, h, mix("#ffb3b8", "#9fe6ea", i / 12), 8);
      }),
    ),
  ),
  hang("foam", -450, OFF, -500, foam(2, 4, CORAL)),
  hang("foam", 450, 420, -500, foam(2, 4, TEAL)),
  door(-800, -450, SLATE, { porthole: true, frame: INK }),
  hang(
    "on air",
    -800,
    -450,
    -810,
    plate(150, 56, INK, 14),
    layer("glow", box(0, -8, 134, 40, "#f5837c", 9), layer("ambient pulse", disc(-42, -28, 8, WHITE)), line("M-18 -28h62", WHITE, 9)),
  ),
  hang(
    "shelves",
    780,
    OFF,
    -760,
    shelf(260, PINE, at(-50, -66, record(GOLD)), at(76, 0, trailingPlant())),
    at(0, 180, shelf(260, PINE, at(-30, 0, books(170, 2)))),
  ),
  fairyLights(-960, 0, -1000),
  fairyLights(0, 960, -1000),
  stand("speaker", 800, OFF, 160, loudspeaker()),
  stand("plant", 610, OFF, 160, rubberPlant(GOLD)),
  seatedAt("table", 0, 0, 60, {
    width: 440,
    art: table(440, PINE, withMirror(at(-50, 0, microphone())), at(140, 0, mug(WHITE))),
    chair: officeChair(GOLD),
    left: { roles: "host, presenter, interviewer, dj" },
    right: { roles: "guest" },
    words: "desk, microphone, mic",
  }),
);

export const studio = interior(
  "studio",
  {
    name: "Studio",
    about: "A plain set in the style's accent colour, with a large screen.",
    solids: "stone",
    ambience: undefined,
    keywords:
      "plain background, blank, void, white room, white background, backdrop, background, presentation, webinar, explainer, tutorial, abstract, video call, zoom call, estudio, green screen, whiteboard animation, slack channel, group chat, teams call, limbo, llamada, llamada telefónica, au téléphone, am telefon, telefonat, telefonema | set, plain, darkness | pitch black, pitch dark, black screen, blank screen, title card, end card, phone screen, app screen, screen recording, chat window, bar chart, infographic, phone call",
  },
  layer(
    "accent",
    band(TOP, 0, "#e4eefa"),
    disc(-640, -380, 560, "#d9e7f8"),
    disc(760, -1020, 420, "#d9e7f8"),
    disc(-330, -1560, 330, "#d2e2f6"),
    line(discOutline(330, -1430, 130), "#c4d9f3", 36),
    path(
      [grid(5, -860, -700, 3, -900, -820, (x, y) => discOutline(x, y, 6)), grid(5, -180, 20, 4, -1290, -1140, (x, y) => discOutline(x, y, 7))],
      "#b3cdee",
    ),
    arch(860, -WALL, 340, 430, "#cbddf5"),
    band(-WALL, BOTTOM, "#c6d9f1"),
    band(-WALL - 10, -WALL + 4, "#b3cdee"),
    oval(0, -20, 820, 96, "#d4e3f6"),
  ),
  display(
    "screen",
    360,
    60,
    { width: 768, bottom: -385, frame: WHITE, face: "#f8fbff", lit: true, words: "slides" },
    layer("accent", disc(0, -216, 74, "#dce9f9"), poly("#a9c7ee", -22, -254, -22, -178, 42, -216)),
  ),
  layer("accent", door(-810, -470, "#cbddf5", { frame: "#f1f6fd", beyond: "#a9c2e6", knob: "#f8fbff" })),
  stand("plant", 880, 490, 160, palmPlant()),
  [
    [210, -170, "right"],
    [550, 170, "left"],
  ].map(([x, narrow, facing]) => seated("stool", x, narrow, 120, facing, layer("accent", stool("#8fb4e6", "#f4f8fd")))),
  stand("table", 380, 0, 112, shadow(150), line("M0 -205V-8M-50 -6H50", WHITE, 14), box(0, -204, 200, 22, WHITE, 11), surface("table", 200, DESK)),
  mark("front", -330, -340, 0, { facing: "right", roles: "presenter, host, anchor, teacher, speaker" }),
);
