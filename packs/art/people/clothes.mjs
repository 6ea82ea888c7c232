// Tops, bottoms and whole outfits. An item's `colors` can be changed by a scene; its other colours are fixed.
import { trunk } from './figure.mjs';
import { GOLD, INK, RED, WHITE, back, both, bumpy, cord, dot, group, join, light, line, lines, mix, patch, shade, shape, star, steps } from './pen.mjs';
import { NECK, bodice, buttons, collar, fronts, lapels, necktie, pair, pocket, ribbing, sewn, shoes, skirt, sleeves, stripe, trousers, waistband } from './tailoring.mjs';

const CREAM = '#fff3dc';
const LEATHER = '#7a4a32';
const BLACK = '#45404f';
const STEEL = '#b9c4d0';
export const ARMS = ['bare-chest', 'bare-arm'];
export const LEGS = ['bare-hips', 'bare-leg', 'bare-foot'];

export const top = (words, shirt, draw, hides = ARMS) => ({ slot: 'top', words, colors: { shirt }, hides, draw: (view) => draw(view, shirt, trunk(view, { ease: 1.5 })) });
const bottom = (words, colors, draw, hides = LEGS) => ({ slot: 'bottom', words, colors, hides, draw: (view) => draw(view, colors.trousers, colors.shoes) });
export const outfit = (words, colors, draw, hides = [...ARMS, ...LEGS]) =>
  ({ slot: 'top', fills: ['bottom'], words, colors, hides, draw: (view) => draw(view, colors.shirt, colors.shoes, trunk(view, { ease: 2 })) });
const SHORT = ['bare-chest'];
export const SKIRTED = ['bare-hips', 'bare-foot'];
const placket = (body, fill, hem) => line(body.at([[0, -420], [0, -370], [0, -330], [0, hem + 4]]), 2.4, shade(fill));

export function buttoned(view, fill, body, { hem = -296, short = false, marks = '', upper, lower } = {}) {
  return sewn(sleeves(view, fill, { short, cuff: light(fill), upper, lower }), {
    trunk: bodice(body, fill, { hem, marks: marks + placket(body, fill, hem) }) + buttons(body, [-396, -368, -340, -314], INK, 4, 1.9) + collar(body, light(fill)),
  });
}

function frock(view, fill, hem, { flare = 0.2, neck = NECK.scoop, marks = () => '', sash = shade(fill) } = {}) {
  const body = trunk(view, { ease: 1.5, flare });
  return { trunk: skirt(body, fill, hem, { waist: -312, marks: marks(body) }) + bodice(body, fill, { hem: -308, neck }) + waistband(body, sash, null, -316) };
}

export const TOPS = {
  t_shirt: top('t-shirt, tee, tshirt', '#ee6a55', (view, c, body) =>
    sewn(sleeves(view, c, { short: true }), { trunk: bodice(body, c, { hem: -264 }) + ribbing(body, shade(c)) }), SHORT),
  tank_top: top('vest top, singlet, sleeveless top, camisole', '#e86a9b', (view, c, body) => ({
    trunk: shape(join(body.edge(-1, -380, -272), body.hem(-272), back(body.edge(1, -380, -272)), body.at('40,-394 35,-427! 24,-433! 18,-412 0,-401 -18,-412 -24,-433! -35,-427! -40,-394')), c),
  }), []),
  striped_top: top('stripes, striped shirt, striped jumper, stripy', '#4a86c8', (view, c, body) => {
    const stripes = [[0.14, 0.3, CREAM], [0.5, 0.66, CREAM]];
    return sewn(sleeves(view, c, { upper: stripes, lower: stripes }),
      { trunk: bodice(body, c, { hem: -262, marks: [-398, -368, -338, -308].map((y) => stripe(body, y, y + 13, CREAM)).join('') }) + ribbing(body, shade(c)) });
  }),
  jumper: top('sweater, pullover, sweatshirt, knitwear', '#d9704a', (view, c, body) => sewn(sleeves(view, c, { cuff: shade(c), ease: 1 }), {
    trunk: bodice(body, c, { hem: -268, marks: line(body.at(steps(11, (t, i) => [t * 104 - 52, -362 - 10 * (i % 2), true])), 5, CREAM) })
      + shape(body.outline(-274, -261), shade(c), 3.8) + ribbing(body, shade(c)),
  })),
  turtleneck: top('polo neck, roll neck', '#56506b', (view, c, body) => sewn(sleeves(view, c, { cuff: shade(c) }),
    { trunk: bodice(body, c, { hem: -272 }) + shape(body.at('-21,-450! 0,-446 21,-450! 23,-430! 0,-422 -23,-430!'), shade(c), 3.8) })),
  shirt: top('button-down, dress shirt, collared shirt', '#9cc7e8', buttoned),
  plaid_shirt: top('plaid, flannel, checked shirt, flannel shirt', '#d4524a', (view, c, body) => {
    const stripes = [[0.15, 0.3, shade(c)], [0.55, 0.7, shade(c)]];
    const down = lines([-36, -16, 16, 36].map((x) => body.at([-420, -370, -330, -300, -262].map((y) => [x, y]))), 6, shade(c));
    return buttoned(view, c, body, { hem: -262, upper: stripes, lower: stripes, marks: down + [-396, -362, -328, -294].map((y) => stripe(body, y, y + 9, shade(c))).join('') });
  }),
  polo: top('polo shirt', '#5fae6b', (view, c, body) => sewn(sleeves(view, c, { short: true, upper: [[0.8, 1, CREAM]] }),
    { trunk: bodice(body, c, { hem: -268, marks: placket(body, c, -330) }) + buttons(body, [-404, -390], CREAM, 4, 2.2) + collar(body, light(c)) }), SHORT),
  blouse: top('', '#e98a9c', (view, c, body) => sewn(sleeves(view, c, { cuff: light(c), ease: 0.5 }), {
    trunk: bodice(body, c, { hem: -294, neck: NECK.v }) + buttons(body, [-384, -360, -336], CREAM) + pair(body, '19,-438! 30,-428 27,-411 14,-404 0,-402! 10,-420', CREAM),
  })),
  hoodie: top('hooded top, hoody, hooded sweatshirt', '#8c7ad0', (view, c) => {
    const body = trunk(view, { ease: 4 });
    return sewn(sleeves(view, c, { cuff: shade(c), ease: 2 }), {
      back: shape(body.at('-40,-420 -47,-446 -28,-464 20,-464 42,-446 38,-420'), shade(c)),
      trunk: bodice(body, c, { hem: -268 }) + shape(body.outline(-273, -260), shade(c), 3.8)
        + shape(body.at('-20,-322! 20,-322! 33,-296! 31,-281! -31,-281! -33,-296!'), c, 2.8)
        + lines([-9, 9].map((x) => body.at([[x, -412], [x * 1.2, -372]])), 3, CREAM)
        + pair(body, '19,-446! 36,-440 37,-424 20,-411 0,-409! 0,-420! 13,-428', light(c), 3.6),
    });
  }),
  sports_shirt: top('jersey, football shirt, team shirt', '#e2504d', (view, c, body) => sewn(sleeves(view, c, { short: true, upper: [[0.7, 1, WHITE]] }), {
    trunk: bodice(body, c, { hem: -266, neck: NECK.v }) + line(body.at('-11,-376! 11,-376! -3,-330!'), 8, WHITE) + cord(body.at('-19,-434! 0,-403! 19,-434!'), 3, WHITE),
  }), SHORT),
};

export const BOTTOMS = {
  trousers: bottom('pants, slacks, chinos', { trousers: '#55506b', shoes: '#7a4a33' }, (view, c, s) => sewn(shoes(view, s), trousers(view, c, { belt: LEATHER }))),
  jeans: bottom('denim', { trousers: '#46689c', shoes: '#ee6a55' }, (view, c, s) =>
    sewn(shoes(view, s, { sole: WHITE, laces: true }), trousers(view, c, { cuff: light(c), belt: LEATHER }))),
  work_trousers: bottom('boots, work boots, wellies, cargo pants', { trousers: '#7d7a52', shoes: '#8a5636' }, (view, c, s) =>
    sewn(shoes(view, s, { size: 1.06 }), trousers(view, c, { ease: 1, belt: LEATHER, boots: s }))),
  leggings: bottom('joggers, tights, sweatpants, yoga pants', { trousers: '#4b4463', shoes: '#4fc1b4' }, (view, c, s) =>
    sewn(shoes(view, s, { sole: WHITE, laces: true }), trousers(view, c, { ease: -3, seam: CREAM }))),
  shorts: bottom('', { trousers: '#3f8f8a', shoes: '#e2504d' }, (view, c, s) =>
    sewn(shoes(view, s, { sole: WHITE, laces: true }), trousers(view, c, { short: true })), SKIRTED),
  skirt: bottom('', { trousers: '#c8506a', shoes: '#55405a' }, (view, c, s) => {
    const body = trunk(view, { flare: 0.13 });
    return sewn(shoes(view, s), { trunk: skirt(body, c, -152) + waistband(body, shade(c)) });
  }, SKIRTED),
  long_skirt: bottom('maxi skirt', { trousers: '#7d6aa8', shoes: '#6b4535' }, (view, c, s) => {
    const body = trunk(view, { flare: 0.09 });
    return sewn(shoes(view, s), { trunk: skirt(body, c, -72, { marks: stripe(body, -96, -88, light(c)) }) + waistband(body, shade(c)) });
  }, SKIRTED),
};

export const OUTFITS = {
  suit: outfit('business suit, tuxedo, suit and tie', { shirt: '#414f78', shoes: '#4a3535', accessory: RED }, (view, c, s) => {
    const [inner, body] = [trunk(view), trunk(view, { ease: 3 })];
    return sewn(shoes(view, s), trousers(view, c), sleeves(view, c, { cuff: WHITE, ease: 1 }), {
      trunk: bodice(inner, WHITE, { hem: -300 }) + group('necktie', necktie(inner, RED)) + collar(inner, WHITE)
        + fronts(body, c, -244, '20,-436 13,-390 0,-336! 0,-282! 14,-240') + lapels(body, shade(c)) + buttons(body, [-322, -296], INK, -5)
        + shape(body.at('30,-372! 36,-381! 44,-372!'), WHITE, 2.2),
    });
  }),
  dress: outfit('frock, sundress, summer dress', { shirt: '#e8615a', shoes: '#55405a' }, (view, c, s) => sewn(shoes(view, s), sleeves(view, c, { short: true }),
    frock(view, c, -140, { marks: (body) => steps(12, (_, i) => dot(body.across((i % 4) * 0.44 - 0.72 + (Math.floor(i / 4) % 2) * 0.2, -262 + Math.floor(i / 4) * 46), 4, CREAM)).join('') })),
  ['bare-chest', ...SKIRTED]),
  gown: outfit('ball gown, evening dress, long dress, wedding dress', { shirt: '#9a5fc0', shoes: '#f2b63c' }, (view, c, s) =>
    sewn(shoes(view, s), sleeves(view, c, { cuff: GOLD, wide: 5 }), frock(view, c, -24, {
      flare: 0.2, sash: GOLD, marks: (body) => patch(body.at('0,-305! 16,-230 44,-18! 0,-15 -44,-18! -16,-230'), light(c)) + stripe(body, -42, -33, GOLD),
    }), { trunk: line(trunk(view, { ease: 1.5 }).at('24,-429 20,-415 0,-403 -20,-415 -24,-429'), 4, GOLD) })),
  robe: outfit('robes, dressing gown, bathrobe, kimono', { shirt: '#5560b0', shoes: '#7a4a33' }, (view, c, s) => {
    const body = trunk(view, { ease: 3, flare: 0.08 });
    return sewn(shoes(view, s), sleeves(view, c, { wide: 10, ease: 1, cuff: light(c) }), {
      trunk: skirt(body, c, -34, { marks: line(body.at('-8,-300 -10,-200 -12,-100 -12,-28'), 3) }) + bodice(body, c, { hem: -300, neck: NECK.v })
        + cord(body.at('-21,-434 0,-400'), 6, light(c)) + cord(body.at('21,-434 0,-394 -22,-312'), 6, light(c))
        + waistband(body, GOLD, null, -308) + cord(body.at('14,-294 18,-262 15,-232'), 4, GOLD),
    });
  }),
  tunic: outfit('jerkin, smock, kurta, peasant clothes', { shirt: '#7f9a55', shoes: '#8a5636' }, (view, c, s) => {
    const body = trunk(view, { ease: 3, flare: 0.12 });
    return sewn(shoes(view, s), trousers(view, '#8b7560', { ease: -2, boots: s }), sleeves(view, c, { wide: 2 }), {
      trunk: bodice(body, c, { hem: -196, neck: NECK.v }) + lines(['-8,-414 7,-408', '8,-414 -7,-408'].map(body.at), 2.2) + waistband(body, LEATHER, GOLD, -300),
    });
  }),
  furs: outfit('animal skin, pelt, loincloth', { shirt: '#d99a4e' }, (view, c) => {
    const body = trunk(view, { ease: 2, flare: 0.1 });
    const hem = bumpy(body.level(-176), 26, { height: -13, spiky: true });
    return {
      trunk: shape(join(body.edge(-1, -430, -176).slice(0, -1), hem, back(body.edge(1, -372, -176)).slice(1), body.at('14,-388 -18,-434!')), c)
        + body.at('-22,-380 16,-350 -26,-318 24,-268 -12,-250 -34,-214 14,-208').map((p) => dot(p, 6, shade(shade(c)))).join('') + waistband(body, LEATHER),
    };
  }, ['bare-hips']),
  scrubs: outfit('', { shirt: '#4db6b0', shoes: '#f4f1ea' }, (view, c, s, body) => sewn(shoes(view, s), trousers(view, c, { ease: 1 }), sleeves(view, c, { short: true, ease: 1 }), {
    trunk: bodice(body, c, { hem: -256, neck: NECK.v }) + line(body.at('-24,-431! 0,-395! 24,-431!'), 4, shade(c)) + pocket(body, 27, -378, WHITE)
      + lines(['27,-375 27,-364', '22,-369.5 32,-369.5'].map(body.at), 3.4, RED) + pocket(body, -24, -304, c, 13),
  }), ['bare-chest', ...LEGS]),
  uniform: outfit('police uniform', { shirt: '#3f5a94', shoes: '#3f3a48' }, (view, c, s, body) =>
    sewn(shoes(view, s), trousers(view, shade(c), { belt: BLACK }), sleeves(view, c, { cuff: shade(c), upper: [[0.2, 0.3, GOLD]] }), {
      trunk: bodice(body, c, { hem: -298 }) + both((side) => pocket(body, side * 27, -372, shade(c), 11)) + necktie(body, BLACK) + collar(body, light(c))
        + shape(body.at(star(28, -390, 11)), GOLD, 2.2) + waistband(body, BLACK, GOLD),
    })),
  livery: outfit('dress uniform, military uniform, bellhop uniform', { shirt: '#cf4444', shoes: '#3f3a48' }, (view, c, s, body) =>
    sewn(shoes(view, s), trousers(view, BLACK, { seam: GOLD }), sleeves(view, c, { cuff: GOLD, upper: [[0, 0.1, GOLD]] }), {
      trunk: bodice(body, c, { hem: -272, marks: lines([-394, -366, -338, -310].map((y) => body.at([[-17, y], [0, y + 1], [17, y]])), 3, GOLD) })
        + both((side) => buttons(body, [-394, -366, -338, -310], GOLD, side * 18, 4)) + shape(body.at('-21,-446! 0,-440 21,-446! 23,-430! 0,-421 -23,-430!'), GOLD, 3.4),
    })),
  chef_whites: outfit('chef jacket', { shirt: '#fbf7ef', shoes: '#3f3a48' }, (view, c, s, body) =>
    sewn(shoes(view, s), trousers(view, '#6a6678'), sleeves(view, c, { cuff: c, ease: 1 }), {
      trunk: bodice(body, c, { hem: -254, marks: line(body.at('0,-420 24,-404! 24,-330 24,-252'), 2.6) }) + both((side) => buttons(body, [-388, -356, -324], INK, side * 14))
        + shape(body.at('0,-420! -14,-398! -2,-400! 12,-396!'), RED, 3) + ribbing(body, RED),
    })),
  boiler_suit: outfit('coveralls, jumpsuit, boilersuit', { shirt: '#4f7fb5', shoes: '#6b4535' }, (view, c, s, body) =>
    sewn(shoes(view, s, { size: 1.06 }), trousers(view, c, { ease: 2 }), buttoned(view, c, body), { trunk: pocket(body, 28, -380, WHITE) + waistband(body, shade(c)) })),
  fire_suit: outfit('turnout gear, firefighter uniform', { shirt: '#c79a4b', shoes: '#3f3a48' }, (view, c, s) => {
    const body = trunk(view, { ease: 5 });
    const tape = [[0.5, 0.72, '#f7ee6a']];
    return sewn(shoes(view, s, { size: 1.1 }), trousers(view, c, { ease: 3, lower: tape }), sleeves(view, c, { ease: 3, lower: tape }), {
      trunk: bodice(body, c, { hem: -232, marks: stripe(body, -362, -346, '#f7ee6a') + stripe(body, -272, -257, '#f7ee6a') + line(body.at('0,-420 0,-330 0,-260 0,-228'), 3) }) + collar(body, shade(c)),
    });
  }),
  tracksuit: outfit('gym gear, gym clothes, sportswear, workout clothes, activewear, running gear, gym kit', { shirt: '#e0558a', shoes: '#f4f1ea' }, (view, c, s, body) =>
    sewn(shoes(view, s, { sole: WHITE }), trousers(view, c, { seam: WHITE, cuff: shade(c) }), sleeves(view, c, { cuff: shade(c), upper: [[0.2, 0.3, WHITE], [0.38, 0.48, WHITE]] }), {
      trunk: bodice(body, c, { hem: -272, marks: patch(body.at('-56,-388! 0,-366! 56,-388! 55,-372! 0,-350! -55,-372!'), WHITE) + line(body.at('0,-420 0,-340 0,-268'), 2.6) })
        + shape(body.outline(-278, -266), shade(c), 3.6) + collar(body, shade(c)),
    })),
  pyjamas: outfit('pajamas, pjs, nightclothes, nightie, nightgown', { shirt: '#8fb8ea', shoes: '#f3a7b5' }, (view, c, s, body) => {
    const stripes = [[0.2, 0.32, CREAM], [0.55, 0.67, CREAM]];
    return sewn(shoes(view, s), trousers(view, c, { ease: 2, cuff: CREAM, lower: stripes }), buttoned(view, c, body, {
      hem: -256, upper: stripes, lower: stripes, marks: body.at('-28,-380 26,-366 -22,-330 30,-312 -32,-286 18,-280').map(([x, y]) => patch(star(x, y, 8), CREAM)).join(''),
    }));
  }),
  armour: outfit('armor, chain mail, chainmail, breastplate', { shirt: '#c94a48' }, (view, c) => {
    const body = trunk(view, { ease: 4, flare: 0.1 });
    const plates = [[0.3, 0.36, shade(shade(STEEL))], [0.86, 1, shade(STEEL)]];
    return sewn(shoes(view, STEEL), trousers(view, STEEL, { lower: [[0.02, 0.2, shade(STEEL)]], cuff: shade(STEEL) }), sleeves(view, STEEL, { ease: 3, cuff: shade(STEEL), upper: plates }), {
      trunk: bodice(body, STEEL, { hem: -226, marks: lines([-276, -252].map((y) => body.level(y)), 2.6) })
        + shape(body.at('-30,-426! 0,-412 30,-426! 30,-330 28,-204! 0,-190! -28,-204! -30,-330'), c, 3.6)
        + shape(body.at('-14,-388! 14,-388! 13,-360 0,-343! -13,-360'), GOLD, 2.8) + waistband(body, LEATHER, GOLD) + ribbing(body, shade(STEEL)),
    });
  }),
  space_suit: outfit('spacesuit, hazmat suit', { shirt: '#f1f0f2', shoes: '#8b93a6' }, (view, c, s) => {
    const body = trunk(view, { ease: 7 });
    const rings = [[0.4, 0.55, '#f08a3c']];
    return sewn(shoes(view, s, { size: 1.15 }), trousers(view, c, { ease: 4, boots: s }), sleeves(view, c, { ease: 4, cuff: s, upper: rings }), {
      back: shape(body.at('-78,-430! 56,-430! 56,-300! -78,-300!'), mix(c, '#8b93a6', 0.5)),
      trunk: bodice(body, c, { hem: -282 }) + waistband(body, s, null, -292) + shape(body.at('-24,-388! 24,-388! 24,-340! -24,-340!'), STEEL, 3.2)
        + body.at('-13,-374 0,-374 13,-374').map((p, i) => dot(p, 4, [RED, GOLD, '#4a86c8'][i], 1.8)).join('') + line(body.at('-14,-354 14,-354'), 4),
    });
  }),
  hero_suit: outfit('superhero costume, leotard', { shirt: '#3f74d0', shoes: '#e2504d' }, (view, c, s, body) =>
    sewn(shoes(view, s), trousers(view, c, { ease: -3, boots: s }), sleeves(view, c, { cuff: s, ease: -1 }), {
      trunk: bodice(body, c, { hem: -298 }) + shape(body.at('6,-402! -14,-366! -1,-366! -6,-336! 16,-376! 3,-376!'), GOLD, 2.8) + waistband(body, GOLD, s),
    })),
};
