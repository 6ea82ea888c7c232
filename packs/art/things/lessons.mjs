// What science, history and safety lessons hand round, and odds and ends of the home.
import {
  INK, RED, DARK_RED, PINK, ORANGE, YELLOW, GOLD, GREEN, DARK_GREEN, TEAL, BLUE, DARK_BLUE, SKY, PURPLE, WHITE, PAPER, CREAM, CARD,
  WOOD, DARK_WOOD, COFFEE, STEEL, GREY, SLATE, NIGHT, box, oval, times, solid, flat, ink, line, marked, detail, thing,
} from './pen.mjs';

const rod = (d, colour, width) => line(d, INK, width + 8) + line(d, colour, width);
const planet = (fill, ...markings) => thing([150, 150], [-66, -44], marked(oval(0, -75, 75), fill, ...markings));
const sheet = (...drawn) => thing([150, 130], [-70, -30], solid(box(-75, -130, 150, 130, 8), WHITE), detail(...drawn));

const dial = (y, r) => solid(oval(0, y, r), WHITE)
  + detail(line(`M0 ${y - r + 6}v5M0 ${y + r - 6}v-5M${r - 6} ${y}h-5M${6 - r} ${y}h5`, GREY), ink(`M0 ${y - r / 2}V${y}l${r / 2 - 4} ${r / 4}`));

export default {
  clock: thing([130, 130], [-58, -40], solid(oval(0, -65, 65), TEAL), dial(-65, 52)),
  alarm_clock: thing([92, 104], [-38, -32], ink('M-24 -14L-32 -2M24 -14L32 -2M0 -88V-98M-7 -99H7'), solid('M-44 -72A19 19 0 0 1 -16 -96zM44 -72A19 19 0 0 0 16 -96z', YELLOW), solid(oval(0, -48, 42), RED), dial(-48, 32)),
  pie_chart: thing([150, 150], [-66, -44], marked(oval(0, -75, 75), BLUE, flat('M0 -75V-150A75 75 0 0 1 71 -52z', YELLOW), flat('M0 -75L71 -52A75 75 0 0 1 23 -4z', RED)), detail(ink('M0 -150V-75L71 -52M0 -75L23 -4'))),
  flow_chart: sheet(line('M0 -96V-70M-40 -44V-70H40V-44', SLATE), flat(box(-26, -118, 52, 24, 6), BLUE), flat(box(-64, -44, 48, 26, 6), GREEN), flat(box(16, -44, 48, 26, 6), ORANGE)),
  circuit_board: thing([110, 80], [-50, -24], solid(box(-55, -80, 110, 80, 6), DARK_GREEN), detail(line('M-44 -64h22l8 12M-44 -20h20l10 -10M44 -62H26L14 -50M44 -18H28L14 -30', GOLD), solid(box(-16, -56, 32, 32, 3), NIGHT))),
  funnel: thing([76, 92], [-28, -72], solid('M-38 -92H38L8 -44V0H-8V-44z', RED), line('M-24 -82L-10 -58', PINK)),
  pipette: thing([110, 22], [-36, -11], solid('M-22 -18H36L55 -11L36 -4H-22z', SKY), flat('M10 -16H36L50 -11L36 -6H10z', PURPLE), solid(box(-55, -22, 38, 22, 11), RED)),
  bunsen_burner: thing([70, 140], [-8, -44], solid('M0 -140Q26 -102 0 -90Q-26 -102 0 -140z', BLUE), solid(box(-9, -88, 18, 76), STEEL), solid(box(-13, -40, 26, 14, 3), GOLD), solid('M-35 0Q-30 -18 0 -18T35 0z', SLATE)),
  coil_spring: thing([60, 96], [-26, -44], rod(`M-24 -4H24${times(4, () => 'l-48 -11l48 -11')}H-24`, STEEL, 3)),
  pulley: thing([90, 160], [0, -150], rod('M-34 -104V-34M34 -104V-4', CARD, 3), solid(box(-48, -36, 28, 32, 4), SLATE), solid(oval(0, -104, 36), STEEL), solid(box(-7, -160, 14, 64, 7), RED)),
  lever: thing([320, 100], [-130, -26], solid('M-36 0L0 -52L36 0z', RED), rod('M-154 -20L154 -94', WOOD, 10)),
  ramp: thing([320, 130], [-110, -14], solid('M-160 0L160 -130V0z', CARD), detail(line('M-40 -24H140M50 -60H140', WOOD))),
  tuning_fork: thing([120, 32], [-44, -16], rod('M-56 -16H-8M56 -27H4a11 11 0 0 0 0 22H56', STEEL, 3)),
  soil: thing([150, 66], [-56, -16], marked('M-75 0Q-60 -36 -36 -44Q-6 -80 30 -50Q62 -40 75 0z', DARK_WOOD, flat(oval(-30, -20, 6, 4) + oval(8, -42, 5, 4) + oval(36, -18, 7, 4), COFFEE))),
  stomach: thing([140, 140], [-30, -40], solid('M-14 -140H12Q8 -112 22 -112C84 -124 90 -4 4 -2Q-28 -2 -44 -24L-48 -2H-70Q-72 -62 -36 -52Q-8 -56 -6 -92Q-16 -108 -14 -140z', '#f79aa0'), line('M44 -92q14 12 12 30', PAPER, 4)),
  kidney: thing([96, 124], [-30, -36], solid('M4 -124C64 -124 64 0 4 0C-54 0 -54 -44 -34 -54Q-26 -62 -34 -70C-54 -80 -54 -124 4 -124z', '#d9707a'), line('M18 -106q12 6 16 20', PINK, 4)),
  neuron: thing([190, 150], [-50, -60], rod('M-50 -100L-74 -126L-90 -124M-74 -126V-144M-56 -60L-84 -46M-4 -112L12 -142M10 -60Q40 -20 66 -26L86 -44M66 -26L84 -6M-30 -40L-40 -6', PURPLE, 5), solid(oval(-20, -78, 46), '#c3b0f2')),
  pluto: planet('#d9bfa4', flat('M22 -14C-20 -36 6 -62 22 -46C42 -64 62 -34 22 -14z', PAPER), flat(oval(-36, -116, 12, 8), '#b99a7c')),
  mercury: planet('#b9b4bd', flat(oval(-34, -116, 12, 9) + oval(44, -104, 8) + oval(22, -22, 12, 8) + oval(-48, -46, 7), '#9892a0')),
  tadpole: thing([120, 64], [0, -20], solid('M4 -48Q-26 -36 -60 -58Q-48 -6 4 -14z', '#9dbf7c'), solid(oval(24, -32, 36, 32), '#7fa862'), detail(flat(oval(40, -38, 4), INK))),
  robot_vacuum: thing([170, 84], [-78, -30], solid(box(-56, -14, 26, 14, 6) + box(30, -14, 26, 14, 6), NIGHT), solid('M-85 -66V-24Q-85 -8 0 -8T85 -24V-66z', GREY), solid(oval(0, -68, 85, 16), STEEL), flat(oval(0, -70, 16, 5), TEAL)),
  floss: thing([64, 70], [-24, -20], line('M8 -62Q20 -80 32 -56', GREY), solid(box(-30, -62, 56, 62, 16), '#bfeee4'), detail(ink('M-30 -44H26'), flat(oval(-2, -22, 10), TEAL))),
  inhaler: thing([54, 72], [-16, -34], solid(box(-22, -72, 20, 22, 4), STEEL), solid('M-27 -58H3V-24H27V0H-16Q-27 0 -27 -12z', BLUE)),
  ice_pack: thing([84, 60], [-36, -18], solid(box(-42, -60, 84, 60, 14), '#8fd4f2'), detail(line('M0 -46V-14M-14 -38L14 -22M14 -38L-14 -22', WHITE))),
  ear_defenders: thing([96, 92], [0, -86], rod('M-34 -46C-38 -102 38 -102 34 -46', SLATE, 4), solid(box(-48, -54, 30, 54, 14) + box(18, -54, 30, 54, 14), YELLOW)),
  power_strip: thing([150, 36], [-60, -18], solid(box(-75, -36, 150, 36, 8), WHITE), flat(box(-64, -26, 14, 16, 3), RED), line(times(3, (i) => `M${-30 + i * 36} -23v10m12 0v-10`), SLATE)),
  light_switch: thing([50, 66], [-22, -20], solid(box(-25, -66, 50, 66, 7), WHITE), detail(solid(box(-9, -49, 18, 32, 4), STEEL), ink('M-9 -33H9'))),
  tripod: thing([190, 400], [0, -290], rod('M-88 -5L0 -320L88 -5M0 -5V-370', SLATE, 6), solid(box(-30, -400, 60, 30, 6), NIGHT)),
  steering_wheel: thing([130, 130], [-58, -65], rod('M-56 -68H56M0 -65V-8', GREY, 9), solid(oval(0, -65, 65) + oval(0, -65, 50), NIGHT), solid(oval(0, -65, 19), STEEL)),
  tyre: thing([170, 170], [-76, -50], solid(oval(0, -85, 85) + oval(0, -85, 44), NIGHT), line(oval(0, -85, 64), SLATE, 4)),
  sink: thing([220, 370], [-100, -260], rod('M30 -290V-340q0 -24 -22 -24t-22 22', STEEL, 7), solid(box(-100, -270, 200, 270, 6), SKY), ink('M0 -250V-20M-18 -170v34M18 -170v34'), solid(box(-110, -294, 220, 28, 8), WHITE)),
  crib: thing([340, 270], [-160, -200], solid(box(-160, -110, 320, 44, 12), SKY), rod(`${times(7, (i) => `M${-120 + i * 40} -230V-66`)}M-160 -230H160M-160 -62H160M-162 -262V-6M162 -262V-6`, CREAM, 8)),
  pacifier: thing([56, 44], [-18, -22], rod(oval(-14, -22, 11), BLUE, 2), solid(oval(16, -22, 12, 9), CREAM), solid(box(-6, -44, 12, 44, 6), PINK)),
  food_container: thing([110, 62], [-48, -24], solid('M-50 -50H50L44 0H-44z', SKY), detail(flat('M-42 -26Q0 -44 42 -26L40 -5H-40z', ORANGE)), solid(box(-55, -62, 110, 15, 6), RED)),
  tea_bag: thing([56, 70], [18, -60], line('M-8 -44Q-6 -68 14 -62', GREY), solid('M-28 0V-32L-18 -44H2L12 -32V0z', CREAM), solid(box(12, -70, 16, 18, 2), RED)),
  sugar_cube: thing([48, 48], [-20, -14], solid(box(-24, -48, 48, 48, 8), WHITE), flat(oval(-14, -39, 2) + oval(15, -9, 2) + oval(14, -40, 1.5), GREY)),
  popsicle: thing([44, 104], [0, -14], solid(box(-6, -36, 12, 36, 6), CARD), solid('M-22 -32V-82a22 22 0 0 1 44 0V-32z', RED), line('M-10 -84V-48', PINK, 4)),
  wig: thing([120, 110], [-44, -40], solid('M-50 0C-74 -40 -60 -110 0 -110S74 -40 50 0Q30 -4 32 -56Q0 -56 -14 -80Q-22 -62 -32 -56Q-30 -4 -50 0z', GOLD)),
  collar: thing([84, 56], [-38, -36], solid(oval(0, -36, 42, 20) + oval(0, -40, 31, 9), RED), solid(oval(0, -9, 9), YELLOW)),
  mousetrap: thing([120, 46], [-52, -8], solid('M16 -14V-36L50 -26V-14z', YELLOW), line('M-6 -14L-46 -42', SLATE, 4), solid(oval(-6, -18, 6), STEEL), solid(box(-60, -14, 120, 14, 4), CARD)),
  inkwell: thing([56, 56], [-24, -16], solid('M-28 0V-26Q-28 -38 -12 -40V-48H12V-40Q28 -38 28 -26V0z', NIGHT), solid(box(-16, -56, 32, 10, 3), GOLD), line('M-18 -26V-12', GREY)),
  cannon: thing([340, 220], [-140, -110], solid('M-120 -70C-190 -84 -170 -176 -104 -168L150 -210L164 -150z', NIGHT), rod('M148 -214L164 -146', SLATE, 12), solid(oval(-50, -70, 70), WOOD), solid(oval(-50, -70, 52), CARD), ink('M-102 -70H2M-50 -122V-18M-87 -107L-13 -33M-87 -33L-13 -107'), solid(oval(-50, -70, 13), SLATE)),
  catapult: thing([400, 300], [-170, -60], rod('M40 -60L-140 -250', CARD, 14), solid(oval(-156, -276, 24), GREY), solid('M-198 -268H-116Q-122 -232 -157 -232T-198 -268z', WOOD), rod('M-20 -60L50 -210L130 -60', WOOD, 14), solid(box(-180, -76, 370, 32, 6), WOOD), solid(oval(-120, -38, 38) + oval(130, -38, 38), DARK_WOOD)),
  slingshot: thing([60, 100], [0, -20], line('M-24 -90Q0 -64 24 -90', RED, 4), rod('M0 -7V-48Q-24 -56 -24 -93M0 -48Q24 -56 24 -93', WOOD, 7)),
  anvil: thing([200, 120], [-70, -90], solid('M-90 -120H40L100 -112Q80 -78 34 -74Q14 -44 54 -22V0H-74V-22Q-34 -44 -54 -76L-90 -88z', SLATE), line('M-76 -108H30', GREY, 4)),
  oar: thing([400, 56], [-130, -28], rod('M-192 -28H80', CARD, 8), solid('M70 -36Q120 -58 200 -54V-2Q120 2 70 -20z', WOOD)),
  plank: thing([380, 40], [-120, -20], solid(box(-190, -40, 380, 40, 4), CARD), line('M-160 -27H-20M30 -14H160', WOOD)),
  spyglass: thing([150, 36], [-30, -18], solid(box(-75, -27, 50, 18, 3), GOLD), solid(box(-34, -31, 54, 26, 3), DARK_WOOD), solid(box(14, -36, 61, 36, 4), GOLD)),
  goblet: thing([56, 88], [0, -26], solid('M-28 -88H28Q28 -46 6 -40V-14Q22 -10 22 0H-22Q-22 -10 -6 -14V-40Q-28 -46 -28 -88z', YELLOW), detail(flat(oval(0, -66, 6), DARK_RED))),
  sundial: thing([150, 250], [-30, -130], solid('M-50 0V-20L-26 -34V-180H26V-34L50 -20V0z', STEEL), solid(oval(0, -190, 75, 20), CREAM), solid('M-34 -190L26 -250V-190z', GOLD)),
  game_console: thing([150, 56], [-66, -24], solid(box(-75, -56, 150, 56, 12), WHITE), detail(line('M-54 -28H20', NIGHT, 5), flat(oval(50, -28, 7), DARK_BLUE))),
};
