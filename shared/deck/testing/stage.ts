import { DECK_CONTENT } from '../../content/deck/content.ts';
import { CLASSES } from '../../content/deck/officers.ts';
import { defineDeckContent, type DeckParts } from '../content.ts';
import { Deck } from '../deck.ts';
import type { AttackModel, FighterBlueprint } from '../model/blueprints.ts';
import { Vulnerable } from '../model/components.ts';
import type { DeckEvent } from '../model/events.ts';
import { spawnFighter, spawnOfficer } from '../people/spawn.ts';
import type { DeckPlan } from '../plan/types.ts';
import { freshScope } from '../scope.ts';
import { viewUnit } from '../view/units.ts';

export const testGun: AttackModel = {
  key: 'testGun',
  name: 'Test gun',
  blurb: '',
  sight: 8,
  range: 4,
  pose: 'aim',
  windup: 17,
  cooldown: 60,
  damage: [10, 10],
  scroller: 'damage',
  offset: { x: 0.7, y: -0.3 },
  delivery: { beam: 'bolt' },
};

const plain = { blurb: '', weapon: testGun, armour: 0, might: 1, pace: 20, recourse: 'none' } as const;
const kind = (key, more): FighterBlueprint => ({ ...plain, key, name: key, civ: 'pirates', ...more });

const FIXTURES = [
  kind('hero', { civ: 'officers', recourse: 'flee', skill: CLASSES[0].skill }),
  kind('pirate', {}),
  kind('dummy', { weapon: null }),
  kind('anvil', { weapon: null, armour: 1, pace: null }),
  kind('salvager', { civ: 'salvagers' }),
  kind('guard', { civ: 'security' }),
];

const PROPS = { c: 'crate', P: 'pillar', K: 'console', T: 'table', B: 'bunk', $: 'chest' };
const DOORS = { '+': 'closed', '/': 'open', L: 'locked' };

/** A walled room of bare floor. */
export function hall(width = 20, height = 9): string[] {
  return Array.from({ length: height }, () => '.'.repeat(width));
}

/** Puts a wall around a sketch of one room, so that its top left tile is 1,1. */
function planOf(sketch: string[]): DeckPlan {
  const width = sketch[0].length + 2;
  const marked = ['#'.repeat(width), ...sketch.map((row) => `#${row}#`), '#'.repeat(width)];
  const marks = marked.flatMap((row, y) => row.split('').map((mark, x) => ({ mark, at: { x, y } })));
  return {
    width,
    height: marked.length,
    rows: marked.map((row) => row.replaceAll(/[/L]/g, '+').replaceAll(/[^#+]/g, '.')),
    rooms: [{ kind: 'hold', x: 1, y: 1, width: width - 2, height: sketch.length }],
    doors: marks
      .filter(({ mark }) => mark in DOORS)
      .map(({ mark, at }) => ({ ...at, wall: 'vertical', rooms: [0, 0], state: DOORS[mark] })),
    props: marks
      .filter(({ mark }) => mark in PROPS)
      .map(({ mark, at }) => ({ ...at, width: 1, height: 1, kind: PROPS[mark], room: 0, front: at })),
    breach: { x: 1, y: 0, inside: { x: 1, y: 1 }, room: 0 },
  };
}

/** Drives a deck whose scope the test can reach into, and records its events with their ticks. */
export function rig(makeScope) {
  const events: (DeckEvent & { tick: number })[] = [];
  const scope = makeScope((event) => events.push({ ...event, tick: scope.now }));
  const deck = new Deck(scope);
  const tile = (x, y) => scope.terrain.tileAt({ x, y });
  return {
    scope,
    deck,
    tile,
    events: (type) => events.filter((event) => event.type === type),
    put: (key, x, y) => spawnFighter(scope, scope.content.fighters.get(key), tile(x, y)),
    officer: (x, y, setup = {}) => spawnOfficer(scope, { name: 'Ash', class: 'hero', ...setup }, tile(x, y)),
    see: (entity) => viewUnit(scope, entity),
    wound: (entity, health) => Object.assign(entity.edit(Vulnerable), { health, hurtAt: scope.now }),
    siteAt: (x, y) => scope.world.get(deck.view().sites.findLast((site) => site.x === x && site.y === y).id),
    order(officer, command) {
      const verdict = deck.command({ officers: [officer].flat().map(({ id }) => id), ...command });
      if (!verdict.accepted) throw new Error(verdict.reason);
    },
    run(ticks, each = () => {}) {
      for (let count = 0; count < ticks; count++) {
        deck.tick();
        each();
      }
    },
    /** Gives the number of ticks that it took. */
    until(isSo, limit = 1200) {
      for (let count = 0; count <= limit; count++, deck.tick()) if (isSo()) return count;
      throw new Error(`Still not so after ${limit} ticks.`);
    },
  };
}

/** An empty deck with no objective. It knows the game's content, and plain fixtures besides. */
export function stage(sketch = hall(), { fighters = [], ...parts }: Partial<DeckParts> = {}, seed = 'stage') {
  const content = defineDeckContent({
    ...parts,
    fighters: [...DECK_CONTENT.fighters.all, ...FIXTURES, ...fighters],
    weapons: [...DECK_CONTENT.weapons.all, ...(parts.weapons ?? [])],
    traits: DECK_CONTENT.traits.all,
  });
  return rig((emit) => freshScope({ content, plan: planOf(sketch), emit }, 'peace', seed));
}
