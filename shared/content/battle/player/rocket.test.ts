import { describe, expect, test } from 'vitest';
import { battleDice } from '../../../battle/combat/rolls.ts';
import { charge } from '../../../battle/effects/charge.ts';
import { harm } from '../../../battle/effects/harm.ts';
import { status } from '../../../battle/effects/status.ts';
import { ELEMENT_KEYS } from '../../../battle/model/elements.ts';
import { alpha, beta, hulk, raider, ship, shot, tyrant } from '../../../battle/testing/fixtures.ts';
import { fails } from '../../../battle/testing/scripted-dice.ts';
import { stage } from '../../../battle/testing/stage.ts';
import { lauren } from './lauren.ts';
import { rocket } from './rocket.ts';

const chargeIn = (battle) => battle.ship(rocket).banks.charge;

test('the Main Rocket is the Master, with 100 hull and half-full banks', () => {
  expect(stage({ enemy: [hulk] }).ship('Main Rocket')).toMatchObject({
    role: 'Master',
    hull: 100,
    banks: { charge: 50 },
  });
});

test('its menu has the attacks under Attack, each at its cost', () => {
  const { abilities } = stage({ enemy: [hulk] }).ship(rocket);
  expect(abilities.map(({ menu, name, cost }) => [menu, name, cost])).toEqual([
    ['Attack', 'Laser', 5],
    ['Attack', 'Imbine', 5],
    ['Attack', 'Missile Barrage', 10],
    ['Attack', 'Gunner Drone', 15],
    [null, 'Summon Drone', 0],
    [null, 'Charge', 0],
    [null, 'Flee', 0],
    [null, 'Daybreak', 100],
    [null, 'Draw Fire', 0],
  ]);
});

test('every entry opens a selection, except Charge and Flee', () => {
  const battle = stage({
    player: [alpha, beta, lauren],
    enemy: [ship('Hunter', [shot], { preference: 'weakest' })],
  });
  const refusals = battle
    .given(rocket, charge(50))
    .ship(rocket)
    .abilities.flatMap(({ id }) => {
      const answer = battle.watched.command({ type: 'aim', ability: id });
      battle.watched.command({ type: 'cancel' });
      return answer.accepted ? [] : answer.reason;
    });
  expect(refusals).toEqual(['Charge opens no selection.', 'Flee opens no selection.']);
});

describe('Laser', () => {
  test('hits one target in the element shown, for its power plus 3', () => {
    const battle = stage({ enemy: [hulk, raider], element: 'plasma' });
    expect(battle.ship(rocket).banks?.element).toBe('plasma');
    expect(battle.use(rocket, 'Laser', hulk).transcript()).toEqual([
      'Main Rocket uses Laser',
      'Main Rocket hits Hulk for 11',
      'Hulk is Burning',
    ]);
    expect(chargeIn(battle)).toBe(45);
  });

  test('has a random element each round, and Quantum rarely', () => {
    const battle = stage({ enemy: [hulk], dice: battleDice('laser') });
    const rolled = Array.from({ length: 200 }, () => battle.endTurn().ship(rocket).banks?.element);
    const [quantum, ...others] = ELEMENT_KEYS.map(
      (key) => rolled.filter((element) => element === key).length,
    );
    expect(quantum).toBeGreaterThan(0);
    expect(quantum).toBeLessThan(Math.min(...others));
  });
});

describe('Imbine', () => {
  test('sets a drone’s element, which its basic attack then has, and Overcharges it', () => {
    const battle = stage({ player: [lauren], enemy: [hulk] }).use(rocket, 'Imbine', lauren, 'plasma');
    expect(chargeIn(battle)).toBe(45);
    expect(battle.use(lauren, 'Gamma Needle', hulk).transcript()).toEqual([
      'Main Rocket uses Imbine',
      'Wee Lauren becomes Plasma',
      'Wee Lauren is Overcharged',
      'Wee Lauren uses Gamma Needle',
      'Wee Lauren hits Hulk for 12',
      'Hulk is Burning',
    ]);
  });

  test('clears the mark of a friend’s new element', () => {
    const battle = stage({ player: [alpha], enemy: [hulk] }).given(alpha, status('burning'));
    expect(battle.use(rocket, 'Imbine', alpha, 'plasma').statuses(alpha)).toEqual(['overcharged']);
  });

  test('is never Quantum', () => {
    const battle = stage({ player: [alpha], enemy: [hulk] });
    expect(battle.refusal(rocket, 'Imbine', alpha, 'quantum' as never)).toBe(
      'Imbine needs an element other than Quantum.',
    );
    const offered = battle.watched.battle
      .legalCommands()
      .flatMap((command) => ('element' in command ? command.element : []));
    expect(new Set(offered)).toEqual(new Set(['kinetic', 'plasma', 'radiation', 'ion']));
  });

  test('counts on a foe as a hit of that element, for no damage', () => {
    const battle = stage({ enemy: [hulk], rolls: [fails(40)] }).use(rocket, 'Imbine', hulk, 'ion');
    expect(battle.transcript()).toEqual(['Main Rocket uses Imbine', 'Hulk is Ionised', 'Hulk becomes Ion']);
    expect(battle.endTurn().forget().use(rocket, 'Imbine', hulk, 'radiation').transcript()).toContain(
      'Siphon on Hulk',
    );
  });

  test.for([rocket, tyrant])('cannot be used on $name', (target) => {
    expect(stage({ enemy: [tyrant, hulk] }).refusal(rocket, 'Imbine', target, 'ion')).toBe(
      'It has no element of its own.',
    );
  });
});

test('Missile Barrage hits every enemy, in the Laser’s element', () => {
  const battle = stage({ player: [alpha], enemy: [hulk, raider], element: 'radiation' }).use(
    rocket,
    'Missile Barrage',
  );
  expect(battle.transcript().slice(1)).toEqual([
    'Main Rocket hits Hulk for 4',
    'Hulk is Exposed',
    'Main Rocket hits Raider for 4',
    'Raider is Exposed',
  ]);
  expect(chargeIn(battle)).toBe(40);
});

describe('Gunner Drone', () => {
  test('fires by itself for three rounds, one turret at a time', () => {
    const battle = stage({ enemy: [hulk] })
      .use(rocket, 'Gunner Drone', hulk)
      .endTurn();
    expect(battle.refusal(rocket, 'Gunner Drone', hulk)).toBe('One is already out.');
    const lines = battle
      .endTurn(3)
      .transcript()
      .filter((line) => /^Gunner (hits|shuts)/.test(line));
    expect(lines).toEqual([...Array(3).fill('Gunner hits Hulk for 6'), 'Gunner shuts down']);
  });

  test('turns to the weakest enemy once its quarry is gone', () => {
    const battle = stage({ player: [alpha], enemy: [hulk, hulk, hulk] }).given('Hulk 3', harm(1));
    battle.use(rocket, 'Gunner Drone', 'Hulk').use(alpha, 'Kill', 'Hulk');
    expect(battle.endTurn().transcript()).toContain('Gunner hits Hulk 3 for 6');
  });

  test('holds its fire while Stunned', () => {
    const battle = stage({ enemy: [hulk] })
      .use(rocket, 'Gunner Drone', hulk)
      .given('Gunner', status('stunned'));
    expect(battle.endTurn().ship(hulk).hull).toBe(100);
  });
});

describe('Summon Drone', () => {
  const [gamma, delta] = ['Gamma', 'Delta'].map((name) => ship(name, [], { role: 'Slave' }));
  const setting = { player: [alpha, beta, gamma, delta], enemy: [hulk, raider] };

  test('works only while fewer than 3 drones are out', () => {
    const battle = stage(setting).use(rocket, 'Summon Drone', gamma).endTurn();
    expect(battle.refusal(rocket, 'Summon Drone', delta)).toBe('3 drones are already out.');
    expect(battle.given(beta, harm(30)).use(rocket, 'Summon Drone', delta).ship(delta).place).toBe('field');
  });

  test('counts a drone that the enemy holds', () => {
    const battle = stage(setting).use(rocket, 'Summon Drone', gamma).endTurn().given(beta, status('hacked'));
    expect(battle.refusal(rocket, 'Summon Drone', delta)).toBe('3 drones are already out.');
  });

  test('counts neither captives nor the Gunner', () => {
    const escort = ship('Escort', [], { role: 'Slave' });
    const battle = stage({ ...setting, enemy: [hulk, escort] })
      .use(rocket, 'Gunner Drone', hulk)
      .endTurn();
    expect(battle.use(alpha, 'Hack', escort).refusal(rocket, 'Summon Drone', gamma)).toBeUndefined();
  });

  test('brings back no wreck', () => {
    const battle = stage({ player: [alpha], enemy: [hulk] }).given(alpha, harm(30));
    expect(battle.refusal(rocket, 'Summon Drone', alpha)).toBe('The hangar is empty.');
  });
});

test('Charge shields the Rocket and fills the banks toward the ultimate, which empties them', () => {
  const battle = stage({ enemy: [hulk, hulk] }).use(rocket, 'Charge');
  expect(battle.transcript().slice(1)).toEqual([
    'Main Rocket gains 25% charge',
    'Main Rocket gains a shield of 12',
  ]);
  expect(battle.endTurn().refusal(rocket, 'Daybreak')).toBe('It needs 100% charge.');
  expect(chargeIn(battle.use(rocket, 'Charge').endTurn().use(rocket, 'Charge').endTurn())).toBe(100);
  expect(battle.forget().use(rocket, 'Daybreak').transcript().slice(1)).toEqual([
    'Main Rocket hits Hulk for 30',
    'Main Rocket hits Hulk 2 for 30',
  ]);
  expect(chargeIn(battle)).toBe(0);
});

describe('Flee', () => {
  test('leaves after the enemy’s turn', () => {
    const battle = stage({ enemy: [raider] })
      .use(rocket, 'Flee')
      .forget()
      .endTurn();
    expect(battle.transcript()).toEqual(['Raider uses Shot', 'Raider hits Main Rocket for 10', 'Escaped']);
  });

  test('does not save a Rocket that falls in that turn', () => {
    expect(
      stage({ enemy: [raider] })
        .given(rocket, harm(90))
        .use(rocket, 'Flee')
        .endTurn().view.outcome,
    ).toBe('defeat');
  });

  test('is refused against a boss', () => {
    expect(stage({ enemy: [tyrant] }).refusal(rocket, 'Flee')).toBe('There is no running from a boss.');
  });
});

describe('Draw Fire', () => {
  test('draws an intent onto its user, behind a small shield', () => {
    const battle = stage({ player: [alpha], enemy: [raider] }).use(alpha, 'Draw Fire', raider);
    expect(battle.endTurn().transcript().at(-1)).toBe('Raider hits Alpha for 10 (4 to its shield)');
  });

  test('needs an intent that is aimed at one other ship', () => {
    const battle = stage({ player: [alpha], enemy: [raider, hulk] });
    expect(battle.ability(rocket, 'Draw Fire').targets?.map(({ refusal }) => refusal)).toEqual([
      'It is already aiming at this ship.',
      'It is not aiming at any one ship.',
    ]);
  });
});
