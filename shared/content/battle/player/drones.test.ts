import { describe, expect, test } from 'vitest';
import { harm } from '../../../battle/effects/harm.ts';
import { status } from '../../../battle/effects/status.ts';
import { alpha, beta, hulk, raider } from '../../../battle/testing/fixtures.ts';
import { fails, succeeds } from '../../../battle/testing/scripted-dice.ts';
import { rocket, stage } from '../../../battle/testing/stage.ts';
import { BATTLE_CONTENT, STARTING_FLEET } from '../content.ts';
import { blitz } from './blitz.ts';
import { lauren } from './lauren.ts';
import { spangles } from './spangles.ts';
import { sparky } from './sparky.ts';

/** Each of the drone's own abilities: its element if it is an attack, and otherwise its kind. */
function kitOf(drone) {
  const { kit } = stage({ player: [drone], enemy: [hulk], shared: [] }).ship(drone);
  return kit.map(({ kind, figure }) => (kind === 'attack' ? figure?.element : kind));
}

test('the player has the Main Rocket as Master and four drones as Slaves', () => {
  const ships = STARTING_FLEET.map(({ key }) => BATTLE_CONTENT.characters.get(key));
  expect(ships.map(({ name, role }) => `${name}: ${role}`)).toEqual([
    'Main Rocket: Master',
    'Blitz: Slave',
    'Spangles: Slave',
    'Wee Lauren: Slave',
    'Sparky: Slave',
  ]);
});

test('Blitz is all attack, in Kinetic and Plasma', () => {
  expect(new Set(kitOf(blitz))).toEqual(new Set(['kinetic', 'plasma']));
});

test('Spangles has Kinetic, Ion and a single Quantum move', () => {
  expect(kitOf(spangles)).toEqual(['ion', 'kinetic', 'quantum', 'shield']);
});

test('Wee Lauren repairs, strengthens and hacks, and her only attack is Radiation', () => {
  expect(kitOf(lauren)).toEqual(['radiation', 'repair', 'again', 'hacked']);
});

test.for([
  {
    drone: blitz,
    ability: 'Slug Volley',
    lines: ['Blitz hits Hulk for 6', 'Hulk is Scrambled', 'Blitz hits Hulk for 6'],
  },
  { drone: blitz, ability: 'Cutting Torch', lines: ['Blitz hits Hulk for 9', 'Hulk is Burning'] },
  {
    drone: blitz,
    ability: 'Headlong',
    lines: ['Blitz hits Hulk for 18', 'Hulk is Scrambled', 'Blitz takes 5'],
  },
  {
    drone: spangles,
    ability: 'Arc Lance',
    rolls: [fails(40)],
    lines: ['Spangles hits Hulk for 7', 'Hulk is Ionised'],
  },
  { drone: spangles, ability: 'Rail Shot', lines: ['Spangles hits Hulk for 10', 'Hulk is Scrambled'] },
  {
    drone: spangles,
    ability: 'Phase Rift',
    rolls: ['echo' as const],
    lines: ['Spangles hits Hulk for 14', 'Echo on Hulk', 'Hulk takes 7'],
  },
  { drone: lauren, ability: 'Gamma Needle', lines: ['Wee Lauren hits Hulk for 7', 'Hulk is Exposed'] },
  { drone: lauren, ability: 'Hack', lines: ['Hulk is Hacked', 'Hulk loses its action'] },
  { drone: sparky, ability: 'Ember Dart', lines: ['Sparky hits Hulk for 8', 'Hulk is Burning'] },
  { drone: sparky, ability: 'Corrode', lines: ['Hulk is Weakened', 'Hulk is Exposed'] },
])('$ability', ({ drone, ability, rolls, lines }) => {
  const battle = stage({ player: [drone], enemy: [hulk, raider], rolls });
  expect(battle.use(drone, ability, hulk).transcript()).toEqual([`${drone.name} uses ${ability}`, ...lines]);
});

test('Torch Run sets every enemy burning', () => {
  expect(
    stage({ player: [blitz], enemy: [hulk, raider] })
      .use(blitz, 'Torch Run')
      .transcript()
      .slice(1),
  ).toEqual(['Blitz hits Hulk for 4', 'Hulk is Burning', 'Blitz hits Raider for 4', 'Raider is Burning']);
});

test('Deflector shields a friend', () => {
  const battle = stage({ player: [spangles], enemy: [raider] }).use(spangles, 'Deflector', rocket);
  expect(battle.endTurn().transcript()).toContain('Raider hits Main Rocket for 10 (10 to its shield)');
});

describe('Wee Lauren', () => {
  test('mends and cleanses a drone, twice a battle, and never the Rocket', () => {
    const battle = stage({ player: [lauren, alpha], enemy: [hulk] }).given(
      alpha,
      harm(20),
      status('burning'),
    );
    expect(battle.refusal(lauren, 'Patch Up', rocket)).toBe('A ship this large is mended only at a dock.');
    expect(battle.use(lauren, 'Patch Up', alpha).ship(alpha)).toMatchObject({ hull: 24, statuses: [] });
    expect(battle.endTurn().use(lauren, 'Patch Up', alpha).ship(alpha).hull).toBe(30);
    expect(battle.endTurn().refusal(lauren, 'Patch Up', alpha)).toBe('No uses left in this battle.');
  });

  test('gives a friend that has acted a second, stronger action, at the cost of none', () => {
    const battle = stage({ player: [lauren, alpha], enemy: [hulk] }).use(rocket, 'Charge');
    expect(battle.refusal(lauren, 'Overclock', alpha)).toBe('It has not acted yet.');
    battle.use(alpha, 'Shot', hulk).use(lauren, 'Overclock', alpha).use(alpha, 'Shot', hulk);
    expect(battle.transcript().at(-1)).toBe('Alpha hits Hulk for 15');
    expect(battle.endTurn().view.actions).toEqual({ left: 3, limit: 3 });
  });
});

describe('Sparky', () => {
  test('Ionises every enemy, with a roll to stun each', () => {
    const battle = stage({ player: [sparky], enemy: [hulk, raider], rolls: [fails(40), succeeds(40)] }).use(
      sparky,
      'Static Field',
    );
    expect([battle.statuses(hulk), battle.statuses(raider)]).toEqual([['ionised'], ['ionised', 'stunned']]);
  });

  test('spreads one enemy’s ailments, Stunned apart, and then hits it', () => {
    const battle = stage({ player: [sparky, beta], enemy: [hulk, raider] });
    expect(battle.refusal(sparky, 'Contagion', hulk)).toBe('There is nobody to use it on.');
    expect(
      battle.given(hulk, status('weakened'), status('stunned')).use(sparky, 'Contagion', hulk).transcript(),
    ).toEqual(['Sparky uses Contagion', 'Raider is Weakened', 'Sparky hits Hulk for 6', 'Hulk is Burning']);
  });
});
