import { expect, test } from 'vitest';
import { harm } from '../../../battle/effects/harm.ts';
import { status } from '../../../battle/effects/status.ts';
import { alpha, beta, hulk, raider } from '../../../battle/testing/fixtures.ts';
import { stage } from '../../../battle/testing/stage.ts';
import { blitz } from '../player/blitz.ts';
import { rocket } from '../player/rocket.ts';
import { dredger } from './dredger.ts';
import { heckler } from './heckler.ts';
import { lodestone } from './lodestone.ts';
import { prism } from './prism.ts';
import { vulture } from './vulture.ts';

const player = [alpha, beta];

test('Lodestone draws every aimed attack, until it is Stunned', () => {
  const battle = stage({ player, enemy: [lodestone, hulk] });
  expect(battle.refusal(alpha, 'Shot', hulk)).toBe('Lodestone draws every aimed attack.');
  expect(battle.use(rocket, 'Missile Barrage').ship(hulk).hull).toBe(96);
  expect(battle.given(lodestone, status('stunned')).refusal(alpha, 'Shot', hulk)).toBeUndefined();
});

test('a hacked Lodestone guards your side', () => {
  const battle = stage({ player, enemy: [lodestone, raider] }).use(alpha, 'Hack', lodestone);
  expect(battle.intents()).toEqual(['Raider: Shot on Lodestone for 10']);
});

test('Vulture feeds on a wreck', () => {
  const battle = stage({ player, enemy: [vulture, hulk] }).given(vulture, harm(25));
  expect(battle.use(alpha, 'Kill', hulk).transcript().slice(3)).toEqual([
    'Carrion on Vulture',
    'Vulture mends 20 hull',
    'Vulture is Overcharged',
  ]);
});

test('Prism turns its side to the element that hurt it most', () => {
  const battle = stage({ player, enemy: [prism, hulk] }).use(alpha, 'Plasma', prism);
  expect(battle.use(rocket, 'Laser', hulk).endTurn().transcript().slice(-2)).toEqual([
    'Prism becomes Kinetic',
    'Hulk becomes Kinetic',
  ]);
});

test('Heckler jams what was being saved, and not what was used', () => {
  const battle = stage({ player: [blitz], enemy: [heckler, hulk] }).use(blitz, 'Torch Run');
  const lines = battle.endTurn().transcript();
  expect(lines).toContain('Headlong jammed on Blitz');
  expect(lines).not.toContain('Torch Run jammed on Blitz');
  expect(battle.refusal(blitz, 'Headlong', hulk)).toBe('Ready in 2 turns.');
  expect(battle.refusal(blitz, 'Slug Volley', hulk)).toBeUndefined();
});

test('Dredger rebuilds each wreck once, with half its hull', () => {
  const battle = stage({ player, enemy: [dredger, hulk], places: 3 })
    .use(alpha, 'Kill', hulk)
    .endTurn(2);
  expect(battle.ship('Hulk 2')).toMatchObject({ place: 'field', hull: 50, maxHull: 100 });
  expect(battle.intents()).toContainEqual(expect.stringMatching('Dredger: Bucket Chain'));
});
