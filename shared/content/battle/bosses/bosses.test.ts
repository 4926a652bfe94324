import { expect, test } from 'vitest';
import { charge } from '../../../battle/effects/charge.ts';
import { hit } from '../../../battle/effects/hit.ts';
import { status } from '../../../battle/effects/status.ts';
import { alpha, beta, hulk, move, raider, ship } from '../../../battle/testing/fixtures.ts';
import { stage } from '../../../battle/testing/stage.ts';
import { gnat } from '../pirates/gnat.ts';
import { pod } from '../pirates/pod.ts';
import { rocket } from '../player/rocket.ts';
import { broodmother } from './broodmother.ts';
import { furnace } from './furnace.ts';
import { glass } from './glass.ts';
import { silence } from './silence.ts';
import { tithekeeper } from './tithekeeper.ts';

const player = [alpha, beta];

test.for([tithekeeper, broodmother, silence, glass, furnace])(
  '$name has one condition, an attack menu and summoning, and fires its ultimate with full banks',
  (boss) => {
    const battle = stage({ enemy: [boss] })
      .given(boss, status('stunned'))
      .given(boss, charge(50))
      .endTurn();
    const { traits, kit } = battle.ship(boss);
    expect(traits).toHaveLength(1);
    expect(kit.map(({ menu, name }) => menu ?? name)).toEqual(
      expect.arrayContaining(['Attack', 'Summon Drone']),
    );
    expect(battle.view.intents[0].ability?.cost).toBe(100);
  },
);

test('a boss summons no fourth escort, whatever their role', () => {
  const battle = stage({ enemy: [silence, hulk, hulk, hulk], hangar: [raider] });
  expect(battle.endTurn().ship(raider).place).toBe('hangar');
});

test('The Tithekeeper takes the charge that you did not spend', () => {
  const battle = stage({ enemy: [tithekeeper, hulk] }).use(rocket, 'Missile Barrage');
  expect(battle.forget().endTurn().transcript().slice(0, 2)).toEqual([
    'Tithe on Main Rocket',
    'The Tithekeeper gains 15% charge',
  ]);
  expect(battle.ship(rocket).banks?.charge).toBe(25);
});

test.for([
  { stations: ['helm'], child: 'Pod to the helm' },
  { stations: [], child: 'Gnat' },
])('The Broodmother sends out a $child', ({ stations, child }) => {
  const dice = { roll: () => 0 };
  const battle = stage({ enemy: [broodmother], launched: [pod, gnat], places: 2, stations, dice });
  expect(battle.endTurn(2).transcript()).toContain(`${child} joins the fight`);
});

test('The Silence jams only the ability that was used last', () => {
  const battle = stage({ player, enemy: [silence] })
    .use(alpha, 'Shot', silence)
    .use(beta, 'Shot', silence);
  expect(battle.endTurn().transcript()).toContain('Shot jammed on Beta');
  expect([alpha, beta].map((who) => battle.ability(who, 'Shot').turnsToWait)).toEqual([0, 3]);
});

test('The Looking Glass reflects the element that last hit it, and no other', () => {
  const battle = stage({ player, enemy: [glass] }).use(alpha, 'Plasma', glass);
  expect(battle.transcript().slice(2)).toEqual([
    'The Looking Glass is Burning',
    'The Looking Glass becomes Plasma',
  ]);
  expect(battle.use(beta, 'Plasma', glass).transcript()).toContain('Beta takes 4');
  expect(battle.use(rocket, 'Laser', glass).ship(rocket).hull).toBe(100);
});

test('Old Furnace hits harder for each hit on it, until it boils over', () => {
  const volley = (times) => hit(null, { amount: 1, times });
  const stoker = ship('Stoker', [move('Five', [volley(5)])], { role: 'Slave' });
  const battle = stage({ player: [stoker, alpha], enemy: [furnace] });
  const strength = () => battle.ship(furnace).kit.find(({ name }) => name === 'Sparks')?.figure?.amount;
  battle.use(stoker, 'Five', furnace).forget();
  expect(strength()).toBe(10);
  expect(battle.use(alpha, 'Shot', furnace).transcript().slice(2)).toEqual([
    'Boil-over on Old Furnace',
    'Old Furnace takes 12',
  ]);
  expect(strength()).toBe(5);
});
