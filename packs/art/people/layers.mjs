// What goes over a top: coats and aprons, and then accessories.
import { FACE, TURN, trunk } from './figure.mjs';
import { onHead } from './hair.mjs';
import { GOLD, INK, RED, WHITE, along, arc, back, both, box, bumpy, cord, dot, flipped, growth, join, layered, light, line, lines, moved, oval, shade, shape, star } from './pen.mjs';
import { buttons, collar, fronts, lapels, necktie, pair, pocket, sewn, shoes, sleeves, trousers, waistband } from './tailoring.mjs';

const LEATHER = '#8a5636';
const STEEL = '#b9c4d0';
const over = (words, coat, draw, cut = {}) => ({ slot: 'over', words, colors: { coat }, draw: (view) => draw(view, coat, trunk(view, { ease: 5, ...cut })) });
export const accessory = (words, colour, draw) =>
  ({ slot: 'accessory', words, colors: { accessory: colour }, draw: (view) => draw(trunk(view, { ease: 3 }), colour, view) });
const long = (view, fill, cuff = null) => sleeves(view, fill, { ease: 2.5, cuff });
const flaps = (body, y) => lines([-1, 1].map((side) => body.at(flipped([[26, y], [46, y - 2]], side))));

function mantle(body, fill, hem) {
  const [[left], [right]] = [body.across(-1, -402), body.across(1, -402)];
  return shape([[left + 14, -428], [left - 16, -396], [left - 38, -280], [left - 52, hem, true], [left - 10, hem + 10], [right - 20, hem + 8], [right + 26, hem, true], [right + 20, -290], [right + 10, -396], [right - 14, -428]], shade(fill));
}

const cloak = (words, colour) => over(words, colour, (view, c, body) => ({
  back: mantle(body, c, -126),
  coat: fronts(body, c, -200, '20,-436 24,-380 30,-300 38,-196')
    + shape(bumpy(body.at('-22,-444 0,-424 22,-444 44,-426 38,-398 0,-388 -38,-398 -44,-426'), 20, { closed: true, height: 4 }), WHITE, 3.6),
}), { ease: 6, flare: 0.1 });

const hanging = (item) => ({ ...item, hangs: true });

export const OVER = {
  apron: over('pinafore, pinny', '#3f8f6b', (view, c, body) => ({
    coat: both((side) => cord(body.at(flipped('22,-392 21,-434', side)), 4, c)) + cord(body.level(-310), 4, c)
      + shape(body.at('-26,-394! 26,-394! 30,-345 44,-310! 47,-250 48,-178! 0,-171 -48,-178! -47,-250 -44,-310! -30,-345'), c)
      + shape(body.at('-22,-296! 22,-296! 20,-268 0,-261 -20,-268'), shade(c), 2.8),
  }), { ease: 3, flare: 0.05 }),
  overalls: { fills: ['bottom'], hides: ['bare-hips', 'bare-leg', 'bare-foot'], ...over('dungarees', '#4a73b0', (view, c, body) => sewn(shoes(view, LEATHER), trousers(view, c, { ease: 1, cuff: light(c) }), {
    coat: both((side) => cord(body.at(flipped('21,-378 30,-428', side)), 7, c))
      + growth(join(back(body.edge(1, -312, -254)), body.at('33,-330 28,-382! -28,-382! -33,-330'), body.edge(-1, -312, -254)), c)
      + pocket(body, 0, -358, shade(c), 13) + both((side) => buttons(body, [-373], GOLD, side * 20, 3.6)),
  }), { ease: 1.6 }) },
  lab_coat: over('white coat, labcoat', '#fbfaf6', (view, c, body) => sewn(long(view, c), {
    coat: fronts(body, c, -168, '20,-436 15,-390 9,-336! 11,-260 17,-162') + lapels(body, c, -336) + flaps(body, -270)
      + line(body.at('37,-366 37,-380'), 3.6, '#4a86c8') + pocket(body, 38, -368, c, 8),
  }), { flare: 0.08 }),
  blazer: over('suit jacket, sports coat', '#4d5f8f', (view, c, body) => sewn(long(view, c), {
    coat: fronts(body, c, -250, '20,-436 14,-390 2,-330! 2,-296! 20,-246') + lapels(body, shade(c), -330) + buttons(body, [-314], GOLD, -6, 3.2) + flaps(body, -284),
  }), { ease: 4 }),
  jacket: over('leather jacket, denim jacket, bomber jacket, anorak, windbreaker', '#a3603c', (view, c, body) => sewn(long(view, c, shade(c)), {
    coat: fronts(body, c, -266, '20,-436 17,-390 18,-330 19,-262') + pair(body, '19,-442! 38,-426! 33,-402! 17,-412!', light(c))
      + lines([-1, 1].map((side) => body.at(flipped('34,-318 42,-294', side)))),
  })),
  cardigan: over('shawl', '#c98a5a', (view, c, body) => sewn(long(view, c, shade(c)), {
    coat: fronts(body, c, -248, '20,-436 15,-394 0,-346! 0,-290 0,-243', (side) => line(body.at(flipped('25,-432 20,-392 5,-344! 5,-290 5,-246', side)), 6, shade(c)))
      + buttons(body, [-332, -304, -276], WHITE, -5, 3.2) + both((side) => pocket(body, side * 33, -290, shade(c))),
  })),
  coat: over('overcoat, trench coat, trenchcoat, parka, winter coat, long coat', '#c2a06c', (view, c, body) => sewn(long(view, c, shade(c)), {
    coat: fronts(body, c, -152, '20,-436 12,-396 0,-362! 0,-260 2,-200 6,-145') + lapels(body, shade(c), -358) + waistband(body, shade(c), GOLD)
      + both((side) => buttons(body, [-344, -322], INK, side * 13)),
  }), { ease: 6, flare: 0.1 }),
  raincoat: over('rain jacket, slicker, poncho', '#f5c63d', (view, c, body) => sewn(long(view, c), {
    back: shape(body.at('-42,-420 -49,-446 -28,-464 20,-464 44,-446 40,-420'), shade(c)),
    coat: fronts(body, c, -182, '20,-436 0,-416! 0,-340 0,-260 0,-175') + collar(body, shade(c)) + buttons(body, [-388, -350, -312, -274], INK, -7, 2.9) + flaps(body, -262),
  }), { ease: 6, flare: 0.14 }),
  waistcoat: over('vest, gilet', '#7d4458', (view, c, body) => ({
    coat: [1, -1].map((side) => shape(join(body.edge(side, -372, -286), body.at(flipped('14,-270! 0,-286! 0,-352! 15,-396 21,-435! 36,-427! 40,-394', side))), c)).join('')
      + buttons(body, [-340, -320, -300], GOLD, -5),
  }), { ease: 3 }),
  hi_vis: over('hi-vis vest, high-vis, high-visibility vest, safety vest, reflective vest, life jacket', '#ff8f2e', (view, c, body) => ({
    coat: [1, -1].map((side) => layered(join(body.edge(side, -372, -262), body.at(flipped('2,-257! 2,-366! 15,-400 21,-435! 38,-426! 42,-394', side))), c,
      lines([body.at(flipped('29,-426 27,-380 27,-330', side)), ...[-326, -298].map((y) => body.at(flipped([[5, y + 4], [28, y + 3], [51, y]], side)))], 9, '#f4f4e6'))).join(''),
  })),
  cape: hanging(over('', '#d9434a', (view, c, body) => ({
    back: mantle(body, c, -150), coat: pair(body, '20,-439! 44,-424! 24,-411 0,-412! 10,-424', c, 3.6) + dot(body.at('0,-414')[0], 6, GOLD, 2.6),
  }))),
  cloak: hanging(cloak('mantle, royal robe', '#a8364f')),
  fur_cloak: cloak('sheepskin, sheepskin cloak, fur coat, fleece', '#a87c52'),
};

const overHead = (view, c) => {
  const near = FACE[view](-60) - 4;
  return cord(view === 'front' ? arc(0, 0, 70, 84, 180, 360) : [[near, 0], [near + 2, -48], [near + 26, -82]], 6, c)
    + (view === 'front' ? [-66, 66] : [near]).map((x) => oval(x, 11, 11 + 5 * TURN[view], 19, c, 4)).join('');
};

export const ACCESSORIES = {
  tie: accessory('necktie', '#d4474b', (body, c) => ({ tie: necktie(body, c) })),
  bow_tie: { hides: ['necktie'], ...accessory('bowtie, dickie bow', '#d4474b', (body, c) => ({ coat: pair(body, '0,-413! 19,-425! 21,-413 19,-401!', c, 3) + dot(body.at('0,-413')[0], 4.6, shade(c), 2.6) })) },
  scarf: accessory('muffler', '#e2604d', (body, c) => ({
    coat: layered(body.at('8,-420! 28,-420! 33,-338! 11,-335!'), c, lines(['12,-352 31,-354', '11,-366 30,-368'].map(body.at), 4, WHITE))
      + shape(body.at('-25,-447 0,-438 25,-447 33,-430 20,-413 0,-409 -20,-413 -33,-430'), c) + line(body.at('-22,-430 0,-423 16,-426'), 2.8, shade(c)),
  })),
  neckerchief: accessory('bandana, kerchief, cravat', '#d4474b', (body, c) => ({ coat: shape(body.at('-23,-440! 0,-429 23,-440! 29,-426 0,-388! -29,-426'), c, 3.6) })),
  necklace: accessory('pearls, beads, jewellery, jewelry', '#fff6e6', (body, c) =>
    ({ coat: along(body.at('-22,-432 -17,-408 0,-395 17,-408 22,-432'), 8.5).map((p) => dot(p, 4.2, c, 1.8)).join('') })),
  lanyard: accessory('badge, name tag, id badge, name badge', '#3f74d0', (body, c) => ({
    coat: line(body.at('-21,-433 -13,-396 0,-362! 13,-396 21,-433'), 4, c) + shape(body.at('-11,-362! 11,-362! 11,-334! -11,-334!'), WHITE, 2.6)
      + dot(body.at('0,-352')[0], 3.6, c) + line(body.at('-5,-342 5,-342'), 2),
  })),
  medal: accessory('', '#3f74d0', (body, c) => ({ coat: cord(body.at('-21,-433! 0,-376! 21,-433!'), 4, c) + dot(body.at('0,-366')[0], 11, GOLD, 3) })),
  whistle: accessory('', '#d4474b', (body, c) => ({ coat: line(body.at('-21,-433! 0,-370! 21,-433!'), 3, c) + shape(body.at('-5,-372! 16,-372! 16,-365! 6,-364! 0,-355 -7,-362'), STEEL, 2.6) })),
  stethoscope: accessory('', '#4c5468', (body, c) => ({
    coat: lines(['-21,-436 -28,-410 -25,-372', '21,-436 28,-412 25,-388', '17,-360 17,-378 25,-388 33,-378 33,-360'].map(body.at), 4.2, c) + dot(body.at('-25,-365')[0], 8, STEEL, 3),
  })),
  tool_belt: accessory('toolbelt', '#b57a42', (body, c) => ({
    coat: line(body.at('28,-280 31,-312'), 6, RED) + cord(body.at('-32,-280 -33,-310'), 3, LEATHER) + cord(body.at('-42,-312 -24,-313'), 5, STEEL)
      + waistband(body, shade(c), STEEL, -296) + both((side) => pocket(body, side * 31, -289, c, 14)),
  })),
  backpack: accessory('rucksack, school bag, satchel, knapsack', '#e08a3c', (body, c, view) => ({
    back: shape(box(view === 'front' ? -66 : -96 + 10 * TURN[view], -420, view === 'front' ? 132 : 80, 122, 22), c),
    coat: both((side) => cord(body.at(flipped('33,-426 35,-384 44,-340', side)), 6, c)),
  })),
  sash: accessory('', '#3f74d0', (body, c) => ({ coat: cord(body.at('-32,-422 0,-362 44,-296'), 13, c) + shape(body.at(star(0, -362, 11)), GOLD, 2.2) })),
  wings: accessory('fairy wings, angel wings', '#d6f0fb', (body, c, view) => ({
    back: both((side) => ['0,0! 40,-70 100,-104 122,-66 84,-14', '0,0! 70,4 98,44 72,72 28,46']
      .map((wing) => shape(moved(wing, -22 * TURN[view], -372, side * (side > 0 ? 1 - 0.4 * TURN[view] : 1), 1), c, 3.6)).join('')),
  })),
  headphones: accessory('earphones', '#4c5468', (body, c, view) => onHead(view, { helmet: overHead(view, c) })),
  headset: accessory('', '#4c5468', (body, c, view) => onHead(view, {
    helmet: line([[FACE[view](-62), 20], [FACE[view](-48), 46], [FACE[view](-27), 52]], 3.6) + dot([FACE[view](-27), 52], 5.5, INK) + overHead(view, c),
  })),
  earrings: accessory('earring, hoops', '#f6c245', (body, c, view) => onHead(view, {
    earrings: (view === 'front' ? [-65, 65] : [FACE[view](-60) - 4]).map((x) => dot([x, 31], 6.5, c, 2.6)).join(''),
  })),
};
