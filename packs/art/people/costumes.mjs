// What dresses a part: the hats, clothes and trimmings of history, legend and a few trades.
import { ARMS, LEGS, SKIRTED, buttoned, outfit, top } from './clothes.mjs';
import { FACE, TURN, trunk } from './figure.mjs';
import { EARS, onFace, onHead, wrap } from './hair.mjs';
import { PERCHED, dome, eyewear, gleam, hat, strip } from './hats.mjs';
import { accessory } from './layers.mjs';
import { GOLD, RED, WHITE, along, arc, back, both, box, bumpy, cord, dot, flipped, holed, hoop, join, layered, light, line, lines, moved, patch, ring, shade, shape, star, turned, twin } from './pen.mjs';
import { NECK, bodice, buttons, sewn, shoes, skirt, sleeves, stripe, trousers, waistband } from './tailoring.mjs';

const LEATHER = '#8a5636';
const STEEL = '#b9c4d0';
const COVERED = ['big-hair', ...EARS, 'hair-back', 'ponytail'];
const COWL = '0,-88 46,-74 74,-28 76,26 62,68 44,88 4,98 -42,88 -64,66 -78,22 -76,-28 -48,-74';
const opening = (on, top) => on([[0, top], [-36, top + 10], [-54, -10], [-53, 26], [-36, 56], [-2, 70], [36, 56], [54, 26], [55, -10], [36, top + 10]]);
const bloom = ([x, y], fill, r = 8) => shape(bumpy(ring(x, y, r * 0.7), r * 0.85, { closed: true }), fill, 0) + dot([x, y], r * 0.32, GOLD);

const HEADWEAR = {
  bike_helmet: hat('cycle helmet, bicycle helmet, cycling helmet, crash helmet', '#4fb0d9', (c, turn, on) =>
    shape([[-76 - 14 * turn, -28, true], [-70, -70], [-30, -98], [24, -98], [66, -72], [76 + 10 * turn, -36, true], [0, -44]], c) + lines([-40, -13, 13, 40].map((x) => on([[x, -58], [x * 0.86, -80]])), 8, shade(shade(c)))),
  roman_helmet: hat('centurion helmet, plumed helmet', '#d9434b', (c, turn, on) =>
    shape(bumpy(arc(-6 * turn, -72, 34 + 44 * turn, 66, 180, 360), 20, { height: 3 }), c) + shape(join('-62,44! -72,-16 -56,-68 0,-92 56,-68 70,-16 64,30!', on('56,28! 52,-28! 0,-36 -50,-28! -44,42!')), '#e3b44f') + gleam('#e3b44f')
    + shape(on('-56,-28! -52,-46! 0,-64! 54,-46! 58,-28! 0,-38!'), shade('#e3b44f'), 3.4), COVERED),
  nemes: hat('egyptian headdress, headdress', '#3f6fb0', (c, turn, on) => {
    const lappet = (side) => flipped('40,-70 76,-36 104,44! 72,70! 66,112! 44,112! 40,40', side);
    const bars = (side) => lines(['50,-34 74,-30', '50,-6 85,-2', '50,22 95,26', '50,50 88,52', '48,78 68,78'].map((each) => flipped(each, side)), 11, c);
    return {
      'hat-back': both((side) => layered(lappet(side), GOLD, bars(side))),
      hat: layered(dome(-90), GOLD, lines([-44, -16, 16, 44].map((x) => on([[x, -46], [x * 0.76, x * x > 900 ? -74 : -86]])), 11, c)) + shape(strip(-46, 13, 68), GOLD, 3.6) + shape(on('0,-38! -9,-62 0,-76 9,-62'), RED, 3),
    };
  }, ['big-hair', 'hair-back', 'ponytail']),
  laurel: hat('laurel wreath, wreath, laurels', '#6fae5a', (c, turn, on) =>
    both((side) => along(on(flipped('60,-22 46,-48 12,-62', side)), 14).map(([x, y], i) => shape(turned(moved('0,8! -7,-4 0,-18! 7,-4', x, y), -side * (i * 17 + (i % 2) * 34 - 12), x, y), c, 2.8)).join('')), PERCHED),
  halo: hat('', '#f9d95f', (c) => hoop(ring(0, -112, 44, 11), 13) + hoop(ring(0, -112, 44, 11), 6.5, c), PERCHED),
  horns: hat('devil horns, horned', '#d9434b', (c, turn) => both((side) => shape(moved('22,-64! 40,-84 42,-112! 60,-82 48,-52!', 4 * turn, 0, side), c, 3.8)), PERCHED),
  jester_hat: hat("jester's hat, fool's cap", '#8a5fc0', (c) =>
    shape('-24,-60! -14,-116 20,-146! 22,-104 26,-60!', GOLD) + both((side) => shape(flipped('0,-50! 20,-96 70,-110 108,-66! 74,-72 66,-44!', side), side < 0 ? c : RED) + dot([side * 108, -60], 9, GOLD, 3.2))
    + dot([22, -148], 9, RED, 3.2) + shape(strip(-54, 19, 69), GOLD)),
  cone_hat: hat('gnome hat, dunce cap', '#d9434b', (c) => shape('-70,-32! -48,-92 -14,-150 -18,-184! 24,-142 52,-88 70,-32! 0,-42', c) + line('-46,-62 -28,-104', 5, light(c))),
  elf_hat: hat('pixie hat, elf ears, pointed ears, pointy ears', '#4fa85f', (c, turn, on) =>
    shape('-66,-46! -62,-88! -98,-78! -66,-126 -6,-128 40,-96 66,-46!', c) + dot([-102, -72], 10, GOLD, 3.4)
    + shape(join('-70,-34! -76,-66!', [-56, -38, -19, 0, 19, 38, 56].map((x, i) => [x, i % 2 ? -76 : -58, true]), '76,-66! 70,-34! 0,-41'), RED, 3.8)),
  feathered_cap: hat('hunting cap, feathered hat, robin hood hat', '#5f9a55', (c, turn) =>
    shape('-30,-60! -62,-100 -84,-146! -42,-118 -18,-66!', RED, 3.6) + shape('-66,-44! -44,-88 -8,-110! 36,-84 68,-46!', c) + shape([[-76, -30, true], [-72, -66, true], [0, -58], [78 + 22 * turn, -42, true], [0, -38]], shade(c))),
  hood: hat('hooded, cowl, hooded cloak', '#6b6480', (c, turn) => {
    const outer = moved('-14,-116! 44,-88 84,-24 84,40 46,80 4,92! -46,82 -88,44 -90,-26 -58,-84', -3 * turn);
    return { 'hat-back': shape(outer, shade(shade(shade(c)))), hat: holed(outer, moved('0,-62! -44,-46 -64,0 -54,52 0,80! 54,54 66,2 48,-44', 8 * turn), c) };
  }, COVERED),
  veil: hat('bridal veil, wedding veil', '#fffdf8', (c, turn, on) => ({
    'hat-back': shape(moved(twin('0,-84 56,-66 86,10 102,130! 54,146 0,140'), -12 * turn), c, 3.4),
    hat: along(on('-50,-48 -26,-66 0,-71 26,-66 50,-48'), 21).map(([x, y], i) => shape(bumpy(ring(x, y, 8), 9, { closed: true }), i % 2 ? '#f9c9d3' : c, 2.4) + dot([x, y], 3, GOLD)).join(''),
  })),
  wig: hat("judge's wig, powdered wig", '#f1eee8', (c, turn) => shape(dome(-90, -38), c)
    + (turn ? [-1] : [-1, 1]).map((side) => [44, 22, 0, -22].map((y) => shape(box(side * (66 - 10 * turn) - 17, y - 12, 34, 24, 11), c, 3.4)).join('')).join(''), [...COVERED, 'hairline']),
  wimple: wrap("nun's veil, nun's habit", '#45404f', (view, c) =>
    ({ 'hair-back': shape(twin('0,-86 52,-70 80,-10 90,112! 0,112'), c), hairline: holed(moved(COWL, 0, 2, 0.9, 0.98), opening(onFace(view), -40), WHITE) + shape('-78,40! -76,-30 -48,-76 0,-90 48,-76 74,-30 76,36! 64,-28 38,-54 0,-61 -38,-54 -62,-26', c) }), EARS),
  head_bandage: hat('bandaged head', '#f3ecd9', (c) => shape(dome(-84, -34), c) + lines(['-66,-44 0,-66 50,-68', '-50,-66 10,-56 68,-40'], 2.8, shade(c))),
  curl: { slot: 'hair', words: 'baby hair', colors: { hair: '#7a4330' }, draw: (view) => onHead(view, { hairline: cord(onFace(view)('0,-66 -6,-84 6,-94 15,-85 8,-78'), 3, '#7a4330') }) },
  clown_nose: eyewear('red nose', '#e8453f', (view, c) => dot([FACE[view](0) + 8 * TURN[view], 24], 13, c, 3.2) + dot([FACE[view](0) + 8 * TURN[view] + 4, 19], 3.4, light(light(c)))),
  face_mask: eyewear('surgical mask, medical mask, dust mask, respirator', '#a9d9ea', (view, c) => {
    const on = onFace(view);
    return lines([on('-60,8 -40,26'), on('-56,30 -36,52'), ...(TURN[view] ? [] : ['60,8 40,26', '56,30 36,52'])], 2.6, WHITE) + shape(on('-42,24! 0,17 44,24! 40,54! 0,71 -38,54!'), c, 3.4) + lines(['-28,36 0,34 30,36', '-26,49 0,51 28,49'].map(on), 2.4, shade(c));
  }),
};

const BARE_ARMED = ['bare-chest', ...SKIRTED];
const sandals = (view) => shoes(view, '#b98555');

const CLOTHES = {
  hawaiian_shirt: top('floral shirt, flowery shirt, aloha shirt, loud shirt', '#2fa9b0', (view, c, body) => buttoned(view, c, body, {
    hem: -260, short: true, marks: body.at('-30,-392 26,-384 -18,-352 32,-338 -34,-312 18,-296 -14,-276').map((p, i) => bloom(p, i % 2 ? WHITE : '#f9a8b8', 11)).join(''),
  }), ['bare-chest']),
  swimsuit: outfit('swimming costume, bathing suit, swimwear, swimming trunks, swim trunks, bikini', { shirt: '#e8564d' }, (view, c, s, body) => sewn(trousers(view, c, { short: true, ease: -2 }), {
    trunk: layered(join(body.edge(-1, -380, -272), body.hem(-272), back(body.edge(1, -380, -272)), body.at('40,-394 35,-427! 24,-433! 18,-412 0,-401 -18,-412 -24,-433! -35,-427! -40,-394')), c, [-366, -334, -302].map((y) => stripe(body, y, y + 13, WHITE)).join('')),
  }), ['bare-hips']),
  hospital_gown: outfit('patient gown', { shirt: '#b5dbe3', shoes: '#f3e9dc' }, (view, c, s) => {
    const body = trunk(view, { ease: 4, flare: 0.08 });
    return sewn(shoes(view, s), sleeves(view, c, { short: true, ease: 2 }), { trunk: bodice(body, c, { hem: -140, marks: [-390, -345, -300, -255, -210, -170].flatMap((y, row) => [-0.5, 0, 0.5].map((u) => dot(body.across(u + (row % 2) * 0.22, y), 3, shade(shade(c))))).join('') }) });
  }, BARE_ARMED),
  onesie: outfit('babygro, romper, sleepsuit', { shirt: '#f9dc8c', shoes: '#f9dc8d' }, (view, c, s, body) =>
    sewn(shoes(view, s), trousers(view, c, { ease: 4 }), sleeves(view, c, { ease: 2, cuff: WHITE }), { trunk: bodice(body, c, { hem: -262 }) + buttons(body, [-340, -314, -288], WHITE, 0, 3.4) })),
  gi: outfit('karate suit, karate gi, judo suit, karate uniform', { shirt: '#fbf8f1', accessory: '#3f3a49' }, (view, c, s) => {
    const body = trunk(view, { ease: 4, flare: 0.08 });
    return sewn(trousers(view, c, { ease: 3 }), sleeves(view, c, { ease: 2, wide: 3 }), {
      trunk: bodice(body, c, { hem: -236, neck: NECK.v }) + cord(body.at('-21,-434 0,-400'), 6, c) + cord(body.at('21,-434 0,-394 -22,-312'), 6, c) + waistband(body, '#3f3a49') + both((side) => cord(body.at(flipped('0,-294 12,-274 16,-252', side)), 5, '#3f3a49')),
    });
  }, [...ARMS, 'bare-hips', 'bare-leg']),
  cassock: outfit('clerical collar, dog collar', { shirt: '#45404f', shoes: '#3f3a48' }, (view, c, s) => {
    const body = trunk(view, { ease: 3, flare: 0.07 });
    return sewn(shoes(view, s), sleeves(view, c, { ease: 1, cuff: shade(c) }), {
      trunk: bodice(body, c, { hem: -40 }) + shape(body.at('-21,-446! 0,-441 21,-446! 23,-428! 0,-419 -23,-428!'), c, 3.4) + patch(body.at('-7,-438! 7,-438! 7,-422! -7,-422!'), WHITE) + lines(['0,-388 0,-352', '-11,-376 11,-376'].map(body.at), 5, GOLD),
    });
  }),
  toga: outfit('chiton', { shirt: '#fbf6ea', accessory: '#a8455f' }, (view, c) => {
    const body = trunk(view, { ease: 3, flare: 0.08 });
    return sewn(sandals(view), sleeves(view, c, { short: true, ease: 2 }), {
      trunk: bodice(body, c, { hem: -56, neck: NECK.scoop, marks: stripe(body, -80, -70, GOLD) + lines(['30,-250 -4,-200 -40,-180', '34,-200 0,-146 -40,-126'].map(body.at), 3, shade(c)) })
        + shape(body.at('20,-434! 46,-420! 30,-346 -10,-286 -52,-258! -50,-300! -8,-346'), '#a8455f', 3.6) + dot(body.at('32,-412')[0], 6.5, GOLD, 2.4),
    });
  }, BARE_ARMED),
  roman_armour: outfit('roman armor, legionary armour', { shirt: '#c9414b' }, (view, c) => {
    const body = trunk(view, { ease: 4, flare: 0.12 });
    return sewn(sandals(view), sleeves(view, STEEL, { short: true, ease: 1, upper: [[0.55, 1, c]] }), {
      trunk: skirt(body, c, -176) + [-0.66, -0.22, 0.22, 0.66].map((u) => cord([body.across(u, -292), body.across(u, -206)], 9, LEATHER)).join('')
        + bodice(body, STEEL, { hem: -296, marks: lines([-384, -358, -332].map((y) => body.level(y)), 2.8) }) + waistband(body, LEATHER, GOLD),
    });
  }, BARE_ARMED),
  linen_gown: outfit('egyptian dress, egyptian robe', { shirt: '#fbf5e4' }, (view, c) => {
    const body = trunk(view, { ease: 2, flare: 0.06 });
    return sewn(sandals(view), {
      trunk: bodice(body, c, { hem: -110 }) + shape(body.at('-12,-296! 12,-296! 20,-150! -20,-150!'), '#3f6fb0', 3.2) + waistband(body, GOLD)
        + layered(body.at('-20,-436! 0,-422 20,-436! 44,-420! 32,-386 0,-372 -32,-386 -44,-420!'), GOLD, line(body.at('-33,-422 -22,-400 0,-392 22,-400 33,-422'), 8, '#35aa9c')),
    });
  }, BARE_ARMED),
  harem_suit: outfit('harem pants, harem trousers', { shirt: '#8a4fb0', shoes: '#f2b63c' }, (view, c, s, body) => sewn(shoes(view, s, { size: 1.1 }), trousers(view, '#f7e9c9', { ease: 7, cuff: GOLD }), {
    trunk: shape(body.outline(-312, -282), RED, 3.6) + both((side) => shape(join(body.edge(side, -372, -326), body.at(flipped('26,-322 20,-370 21,-435! 36,-427! 40,-394', side))), c)),
  }), LEGS),
  fish_tail: outfit('mermaid tail', { shirt: '#3fb9ab', accessory: '#b58ae0' }, (view, c, s, body) => {
    const [[left], [right]] = [body.across(-1, -250), body.across(1, -250)];
    const x = (left + right) / 2;
    return {
      trunk: shape(moved(twin('0,-70 22,-56 62,-40 80,-2! 34,-6 0,-26!'), x), light(c))
        + layered(join(body.edge(-1, -300, -250), [[left + 2, -180], [x - 30, -96], [x - 13, -48, true], [x + 13, -48, true], [x + 30, -96], [right - 2, -180]], back(body.edge(1, -300, -250)), body.at('0,-284!')), c,
          lines([[-24, -256], [4, -256], [30, -256], [-12, -218], [18, -218], [-20, -180], [8, -180], [-4, -140]].map(([dx, y]) => moved('-9,0 0,9 9,0', x + dx, y)), 2.8, light(light(c))))
        + shape(body.outline(-392, -346), '#b58ae0', 3.6) + both((side) => line(body.at(flipped('26,-388 28,-428', side)), 3, '#b58ae0')),
    };
  }, LEGS),
  bandages: outfit('bandaged, wrappings', { shirt: '#f3ecd8' }, (view, c, s, body) => {
    const turns = [0.12, 0.36, 0.6, 0.8].map((t) => [t, t + 0.05, shade(c)]);
    return sewn(shoes(view, c), trousers(view, c, { lower: turns }), sleeves(view, c, { upper: turns, lower: turns }), {
      trunk: bodice(body, c, { hem: -256, marks: lines([-404, -376, -348, -320, -292].map((y, i) => [body.across(-1, y + (i % 2) * 22), body.across(1, y + 22 - (i % 2) * 22)]), 3.4, shade(c)) }),
    });
  }),
  rags: outfit('tatters, torn clothes, ragged clothes, tattered clothes', { shirt: '#9a8f7f' }, (view, c) => {
    const body = trunk(view, { ease: 3, flare: 0.1 });
    return sewn(trousers(view, '#6b6478', { short: true }), sleeves(view, c, { short: true }), {
      trunk: shape(join(body.edge(-1, -436, -244).slice(0, -1), bumpy(body.level(-244), 22, { height: -15, spiky: true }), back(body.edge(1, -436, -244)).slice(1), body.at(NECK.v)), c)
        + shape(body.at('8,-330! 32,-334! 34,-306! 10,-302!'), '#c49a62', 2.6) + lines(['-32,-372 -12,-360', '-28,-360 -24,-374', '-19,-356 -15,-369'].map(body.at), 2.4),
    });
  }, ['bare-chest', 'bare-hips']),
};

const TRIMMINGS = {
  fangs: accessory('fanged', '#fffefb', (body, c, view) => onHead(view, { moustache: both((side) => shape(moved('-3.4,0! 3.4,0! 0,10!', FACE[view](0) - 2 * TURN[view] + side * 8, 46), c, 1.8)) })),
  bib: accessory('', '#a9d9ea', (body, c) => ({ coat: shape(body.at('-22,-438! 0,-424 22,-438! 34,-404 24,-364 0,-354 -24,-364 -34,-404'), c, 3.6) + patch(body.at(star(0, -388, 13)), WHITE) })),
  neck_camera: accessory('camera strap', '#4c5468', (body, c) =>
    ({ coat: lines([-1, 1].map((side) => body.at(flipped('21,-433 20,-360', side))), 3.4, c) + shape(body.at(box(-25, -366, 50, 34, 5)), c, 3) + dot(body.at('0,-349')[0], 10, '#bfe6f7', 3) })),
};

export const COSTUMES = { ...HEADWEAR, ...CLOTHES, ...TRIMMINGS };
