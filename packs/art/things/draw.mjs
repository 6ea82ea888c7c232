// Writes the drawings in packs/things. Run it with: node packs/art/things/draw.mjs
import {writeFileSync} from 'node:fs';
import actor from './actor.mjs';
import belongings from './belongings.mjs';
import chores from './chores.mjs';
import creatures from './creatures.mjs';
import fable from './fable.mjs';
import glyphs from './glyphs.mjs';
import goods from './goods.mjs';
import home from './home.mjs';
import kitchen from './kitchen.mjs';
import lessons from './lessons.mjs';
import office from './office.mjs';

const write = (name, text) => writeFileSync(new URL(`../../things/${name}`, import.meta.url), text);

const drawings = {...kitchen, ...office, ...home, ...chores, ...belongings, ...fable, ...goods, ...creatures, ...glyphs, ...lessons};
for (const [id, drawing] of Object.entries(drawings)) write(`${id}.svg`, drawing);
for (const [name, text] of Object.entries(actor)) write(`actor/${name}`, text);
