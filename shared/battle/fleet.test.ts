import { expect, test } from 'vitest';
import { harm } from './effects/harm.ts';
import { status } from './effects/status.ts';
import { alpha, beta, hulk, raider, ship } from './testing/fixtures.ts';
import { rocket, stage } from './testing/stage.ts';

const gamma = ship('Gamma', [], { role: 'Slave', hull: 30 });

test('hull carries over: drones regain 10, a wreck is rebuilt with 8 first, and the Rocket mends nothing', () => {
  const player = [alpha, beta, gamma];
  const first = stage({ player, enemy: [hulk] })
    .given(rocket, harm(25))
    .given(alpha, harm(15))
    .given(beta, harm(30));
  const fleet = first.use(alpha, 'Kill', hulk).watched.battle.fleetAfter();
  const second = stage({ player, enemy: [hulk], fleet });
  expect([rocket, ...player].map((who) => second.ship(who).hull)).toEqual([75, 25, 18, 30]);
});

test('captives and turrets are left behind, and a drone that the enemy held comes home', () => {
  const battle = stage({ player: [alpha, beta], enemy: [hulk, raider] }).given(beta, status('hacked'));
  battle.use(rocket, 'Gunner Drone', hulk).use(alpha, 'Hack', raider).use(raider, 'Shot', hulk).endTurn();
  expect(battle.watched.battle.fleetAfter().map(({ key }) => key)).toEqual(['rocket', 'Alpha', 'Beta']);
});
