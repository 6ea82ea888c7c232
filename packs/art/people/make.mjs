// Writes the people, the storybook animals and the wardrobe. Run: node packs/art/people/make.mjs
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ANIMALS } from './animals.mjs';
import { BOTTOMS, OUTFITS, TOPS } from './clothes.mjs';
import { COSTUMES } from './costumes.mjs';
import { IRIS, LID, face, faceKeys } from './face.mjs';
import { MANNEQUIN, SIDES, VIEWS, measure } from './figure.mjs';
import { BEARDS, HAIRS } from './hair.mjs';
import { GLASSES, HATS } from './hats.mjs';
import { ACCESSORIES, OVER } from './layers.mjs';
import { HANDS } from './limbs.mjs';
import { group, hidden, light, shade, svg } from './pen.mjs';
import { PEOPLE } from './people.mjs';
import { rig } from './rig.mjs';
import { WILDLIFE } from './wildlife.mjs';

const PACKS = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

function write(path, text) {
  mkdirSync(dirname(join(PACKS, path)), { recursive: true });
  writeFileSync(join(PACKS, path), text);
}

const title = (id) => id[0].toUpperCase() + id.slice(1).replaceAll('_', ' ');
const inline = (value) => JSON.stringify(value, null, 1).replace(/\n */g, ' ').replace(/\[ /g, '[').replace(/ \]/g, ']');

/** JSON with a line for each key, and for each key of a long value. */
function json(value, indent = '') {
  if (Array.isArray(value) || typeof value !== 'object' || indent.length > 2 || inline(value).length < 110) return inline(value);
  const rows = Object.entries(value).filter(([, each]) => each !== undefined).map(([key, each]) => `${indent}  "${key}": ${json(each, `${indent}  `)}`);
  return `{\n${rows.join(',\n')}\n${indent}}`;
}

/** The parts of the shared face that a kind does without. */
const leftOut = ({ lashes, thickBrows, lips, incisors }) =>
  [...(lashes ? [] : ['lashes']), thickBrows ? 'fine-brow' : 'thick-brow', ...['lipstick', 'lower-lip'].filter((each) => each !== lips), incisors ? 'teeth' : 'incisors'];

function writeBody(id, buildName, kind, others) {
  const { build } = kind;
  const prefix = buildName === 'average' ? '' : `${buildName}-`;
  const height = Math.round(-measure(build, 'front').head[1] + (kind.top ?? 82) * build.head);
  const drawings = VIEWS.map((view) => rig(kind, view));
  VIEWS.forEach((view, i) => write(`bodies/${id}/${prefix}${view}.svg`, svg(`${title(id)}, ${title(view).toLowerCase()} view`, drawings[i])));
  const lid = kind.lid ?? Object.keys(kind.colors)[0];
  write(`bodies/${id}/${prefix ? buildName : 'body'}.json`, `${json({
    toonreel: 1, id, name: title(id), version: '1.0.0', license: 'CC0-1.0', author: 'toonreel', about: kind.about, set: 'twos', height,
    views: Object.fromEntries(VIEWS.map((view) => [view, { svg: `${prefix}${view}.svg`, feet: [0, 0.9], height }])),
    joints: ['hair', 'skirt'].filter((joint) => drawings[0].includes(`id="${joint}"`)),
    colors: Object.fromEntries(Object.entries(kind.colors).map(([slot, all]) => [slot, all.filter((c) => drawings.some((each) => each.includes(c)))])),
    builds: prefix || !others.length ? undefined : Object.fromEntries(others.map((name) => [name, `${name}.json`])),
    skins: [{ svg: '../../wardrobe/face.svg', colors: { [lid]: LID, eyes: IRIS }, hides: leftOut(kind) }],
    outfit: kind.outfit ?? {},
    ...faceKeys(kind.mouth),
    hands: Object.fromEntries(SIDES.map((side) => [side, Object.fromEntries(Object.keys(kind.hands ?? HANDS).map((name) => [name, `${side}-${name}`]))])),
    slides: {
      pupil: { with: 'gaze', by: [3.9, 3] }, lifted: { with: 'brows', by: [0, -5] },
      features: { with: 'turn', by: [6.5, 0] }, 'side-features': { with: 'turn', by: [3, 0] },
    },
    // A little short, or the squash of a crouch would press long legs into the ground.
    settings: { h: 540, leg: +((0.975 * (build.hip - build.ankle)) / height).toFixed(4) },
    voice: { pitch: kind.pitch, suits: kind.voice },
  })}\n`);
}

function writeItem(id, item) {
  const drawing = VIEWS.map((view, i) => (i ? hidden : group)(view, Object.entries(item.draw(view)).map(([slot, art]) => group(slot, art)).join(''))).join('');
  write(`wardrobe/${id}.svg`, svg(title(id), drawing));
  const shades = (c) => [c, shade(c), shade(shade(c)), light(c), shade(light(c)), light(light(c))].filter((each, i) => !i || drawing.includes(each));
  const list = (key, values) => (values ? [`${key}: [${values.join(', ')}]`] : []);
  const colors = Object.entries(item.colors).map(([slot, c]) => `${slot}: [${[...new Set(shades(c))].map((each) => `"${each}"`).join(', ')}]`);
  const keys = [`slot: ${item.slot}`, ...list('fills', item.fills), ...list('words', item.words && [item.words]), `colors: {${colors.join(', ')}}`, ...list('hides', item.hides), ...(item.hangs ? ['hangs: true'] : [])];
  return `${id}:\n${keys.map((key) => `  ${key}\n`).join('')}`;
}

for (const [id, builds] of Object.entries({ ...PEOPLE, ...ANIMALS, ...WILDLIFE })) {
  rmSync(join(PACKS, 'bodies', id), { recursive: true, force: true });
  Object.entries(builds).forEach(([name, kind]) => writeBody(id, name, kind, Object.keys(builds).slice(1)));
}

rmSync(join(PACKS, 'wardrobe'), { recursive: true, force: true });
const items = { ...HAIRS, ...BEARDS, ...GLASSES, ...HATS, ...TOPS, ...OUTFITS, ...BOTTOMS, ...OVER, ...ACCESSORIES, ...COSTUMES };
write('wardrobe/everyday.wardrobe.yaml', `# Written by packs/art/people/make.mjs.\n${Object.entries(items).map(([id, item]) => writeItem(id, item)).join('')}`);
write('wardrobe/face.svg', svg('The face', face(), '-40 -45 80 90'));
const mannequin = { ...PEOPLE.man.average, build: MANNEQUIN };
const bare = (view) => rig(mannequin, view).replace(/<(polyline|circle) .*\n| id="[^"]+"/g, '');
write('../docs/pictures/mannequin.svg', svg('The mannequin', VIEWS.map((view, i) => (i ? hidden : group)(`mannequin-${view}`, bare(view))).join('')));
