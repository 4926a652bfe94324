import { expect, test } from 'vitest';
import { QUANTUM_KEYS } from '../model/keys.ts';
import { alpha, beta, hulk, raider, ship } from '../testing/fixtures.ts';
import { rocket, stage } from '../testing/stage.ts';
import { QUANTUM_EFFECTS } from './quantum.ts';

test.for([
  { roll: 'echo', lines: ['Echo on Raider', 'Raider takes 7'] },
  { roll: 'entangle', lines: ['Entangle on Raider', 'Hulk takes 14'] },
  { roll: 'collapse', lines: ['Collapse on Raider', 'Raider is Stunned', 'Raider loses its action'] },
  { roll: 'decay', lines: ['Decay on Raider', 'Raider is Burning', 'Raider is Exposed'] },
  { roll: 'tunnel', lines: ['Tunnel on Raider', 'Alpha is Phased'] },
  { roll: 'windfall', lines: ['Windfall on Raider', 'Main Rocket gains 15% charge'] },
] as const)('Quantum may roll $roll', ({ roll, lines }) => {
  const battle = stage({
    player: [alpha],
    enemy: [raider, ship('Skiff', [], { hull: 20 }), hulk],
    rolls: [roll],
  });
  expect(battle.use(alpha, 'Quantum', raider).transcript()).toEqual([
    'Alpha uses Quantum',
    'Alpha hits Raider for 14',
    ...lines,
  ]);
});

test.for(QUANTUM_KEYS)('%s never comes twice running, even across a save', (last) => {
  const battle = stage({ player: [alpha, beta], enemy: [hulk], rolls: [last] })
    .use(alpha, 'Quantum', hulk)
    .reload();
  const preview = battle.preview(beta, 'Quantum', hulk);
  const possible = QUANTUM_KEYS.filter((key) => preview.includes(`Hulk: ${QUANTUM_EFFECTS[key].name} (20%)`));
  expect(possible).toEqual(QUANTUM_KEYS.filter((key) => key !== last));
});

test('one roll serves every ship that an attack hits', () => {
  const battle = stage({ enemy: [hulk, raider], element: 'quantum', rolls: ['decay'] }).use(
    rocket,
    'Missile Barrage',
  );
  expect(battle.transcript().filter((line) => line.startsWith('Decay'))).toEqual([
    'Decay on Hulk',
    'Decay on Raider',
  ]);
});
