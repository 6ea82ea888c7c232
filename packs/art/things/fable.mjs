import {
  INK, RED, DARK_RED, ORANGE, YELLOW, GOLD, GREEN, DARK_GREEN, SKY, PURPLE, WHITE, PAPER, CARD, DARK_CARD,
  WOOD, DARK_WOOD, STEEL, GREY, SLATE, NIGHT, box, oval, solid, flat, ink, line, marked, thing,
} from './pen.mjs';

export default {
  sword: thing([280, 70], [-106, -35], marked('M-78 -49H112L140 -35L112 -21H-78z', STEEL, line('M-70 -35H108', GREY)), solid(box(-128, -43, 48, 16, 4), DARK_WOOD), solid(box(-86, -70, 15, 70, 7), YELLOW), solid(oval(-130, -35, 11), YELLOW)),
  wand: thing([150, 56], [-56, -28], solid(box(-75, -33, 110, 10, 5), PURPLE), solid('M75 -28L56 -19L54 0L39 -13L20 -10L28 -28L20 -46L39 -43L54 -56L56 -37z', YELLOW)),
  staff: thing([80, 560], [0, -290], solid('M-7 0L-9 -470Q-40 -490 -32 -534Q-22 -496 0 -494Q22 -496 32 -534Q40 -490 9 -470L7 0z', WOOD), solid(oval(0, -528, 25), PURPLE), flat(oval(8, -537, 6), WHITE)),
  spear: thing([70, 600], [0, -290], solid(box(-7, -500, 14, 500, 6), WOOD), solid('M0 -600Q44 -520 0 -486Q-44 -520 0 -600z', STEEL), solid(box(-12, -494, 24, 22, 4), RED)),
  arrow: thing([220, 40], [-50, -20], solid('M-110 -40H-80L-62 -20L-80 0H-110L-96 -20z', RED), solid(box(-98, -24, 182, 8, 4), CARD), solid('M76 -36L110 -20L76 -4z', STEEL)),
  stick: thing([200, 56], [-70, -10], solid('M44 -44Q54 -64 78 -54Q68 -36 44 -44z', GREEN), solid('M-100 -14L-10 -20L40 -48L46 -40L12 -21L98 -26L100 -14L-8 -5L-98 0z', WOOD)),
  acorn: thing([46, 60], [-17, -16], ink('M0 -48q0 -8 6 -11'), marked('M-19 -32H19Q20 -8 0 0Q-20 -8 -19 -32z', CARD, line('M10 -24q0 7 -4 11', PAPER)), marked('M-23 -30Q-24 -50 0 -50T23 -30z', DARK_WOOD, line('M-12 -42l5 6M0 -44l5 7M11 -42l4 6', WOOD, 2.5))),
  seeds: thing([62, 84], [-26, -16], marked(box(-31, -84, 62, 84, 3), PAPER, flat(box(-31, -84, 62, 16), GREEN), flat('M-20 -8Q0 -26 20 -8z', DARK_WOOD), line('M0 -18V-42', DARK_GREEN, 4), flat('M0 -38Q-22 -36 -20 -54Q0 -56 0 -38zM0 -42Q2 -62 20 -58Q20 -40 0 -42z', GREEN))),
  lantern: thing([76, 150], [0, -144],
    ink('M-22 -106C-36 -160 36 -160 22 -106'), marked('M-24 -92H24Q42 -54 24 -16H-24Q-42 -54 -24 -92z', '#ffe680', flat('M0 -74Q22 -40 0 -30Q-22 -40 0 -74z', ORANGE), line('M0 -30v12', INK)), solid('M-32 -90L-14 -116H14L32 -90z', DARK_RED), solid(box(-34, -18, 68, 18, 5), DARK_RED)),
  torch: thing([70, 220], [0, -40], solid('M-14 -136H14L7 0H-7z', WOOD), solid('M-20 -140C-50 -170 -14 -184 -4 -220Q12 -204 12 -188L22 -198C40 -170 36 -152 20 -140z', ORANGE), flat('M-10 -142Q-20 -162 0 -182Q22 -160 10 -142z', YELLOW), solid(box(-23, -144, 46, 22, 6), SLATE)),
  potion: thing([68, 100], [-28, -26], solid(box(-9, -100, 18, 18, 3), CARD), marked('M-11 -84H11V-64A33 33 0 1 1 -11 -64z', SKY, flat('M-31 -42Q-14 -50 0 -42T31 -42A32 32 0 1 1 -31 -42z', PURPLE), flat(oval(10, -26, 5) + oval(-8, -16, 3), WHITE)), solid(box(-15, -88, 30, 8, 4), SKY)),
  cauldron: thing([220, 180], [-100, -140], solid('M-70 -30L-82 0H-58L-40 -20zM70 -30L82 0H58L40 -20z', NIGHT), solid(oval(-34, -154, 24) + oval(26, -158, 20), GREEN), marked('M-84 -136C-140 -60 -80 -8 0 -8S140 -60 84 -136z', SLATE, line('M72 -106Q86 -80 70 -56', GREY, 6)), solid(box(-100, -152, 200, 24, 12), NIGHT)),
  chest: thing([190, 146], [-88, -56],
    marked('M-95 0V-96Q-95 -146 -50 -146H50Q95 -146 95 -96V0z', WOOD, line('M-93 -116H93M-93 -56H93M-93 -28H93', DARK_WOOD), solid(box(-68, -144, 18, 144) + box(50, -144, 18, 144), YELLOW)), solid(box(-97, -92, 194, 14, 4), GOLD), solid(box(-17, -100, 34, 42, 7), YELLOW), flat(oval(0, -83, 5) + box(-2.5, -80, 5, 13), INK)),
  sack: thing([140, 170], [0, -140], solid('M-16 -132L-38 -164Q-18 -158 -10 -170Q4 -158 16 -170Q22 -160 38 -162L16 -132z', CARD), marked('M-18 -134C-70 -100 -84 -20 -56 -4Q0 4 56 -4C84 -20 70 -100 18 -134z', CARD, flat(box(8, -58, 30, 28, 3), DARK_CARD), line('M-10 -122l-10 22M10 -122l8 18', DARK_CARD)), solid(box(-23, -140, 46, 12, 6), DARK_WOOD)),
  hay: thing([220, 130], [-100, -40], marked(box(-110, -130, 220, 130, 18), YELLOW, line('M-96 -100h24M-30 -108h36M70 -96h24M-20 -70h44M-94 -50h22M72 -44h22M-26 -30h34', GOLD, 4), line('M-54 -128V-2M54 -128V-2', DARK_WOOD, 6))),
  pumpkin: thing([130, 116], [-56, -30], solid('M-8 -92Q-8 -110 4 -116L15 -108Q6 -104 9 -92z', DARK_GREEN), solid(oval(-28, -48, 37, 46), '#e87d2a'), solid(oval(28, -48, 37, 46), '#e87d2a'), solid(oval(0, -48, 36, 48), ORANGE)),
  net: thing([320, 110], [-110, -84], marked('M60 -84Q70 0 116 0Q156 -10 158 -84z', PAPER, line('M84 -80L100 -6M110 -80L118 -4M136 -80L132 -10M68 -52H152M80 -26H144', GREY, 2)), solid(box(-160, -90, 220, 12, 6), WOOD), solid(oval(108, -86, 52, 22) + oval(108, -86, 43, 14), RED)),
  well: thing([280, 460], [-120, -120],
    solid(box(-108, -360, 18, 220) + box(90, -360, 18, 220), WOOD), solid(box(-120, -306, 240, 16, 6), DARK_WOOD), ink('M0 -290V-246'), solid('M-26 -246H26L20 -200H-20z', GREY), solid('M-140 -346L-90 -460H90L140 -346z', RED),
    marked(box(-118, -150, 236, 150, 6), GREY, line('M-116 -100H116M-116 -50H116M-40 -148v48M40 -148v48M-78 -100v50M0 -100v50M78 -100v50M-40 -50v48M40 -50v48', SLATE)), solid(box(-130, -168, 260, 26, 9), STEEL)),
};
