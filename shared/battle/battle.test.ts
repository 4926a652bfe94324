import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BATTLE_CONTENT, STARTING_FLEET } from '../content/battle/content.ts';
import { Random } from '../core/random.ts';
import { isPrincipalHeld } from './abilities/principal.ts';
import { Battle } from './battle.ts';
import { battleDice } from './combat/rolls.ts';
import { inPlay } from './combat/roster.ts';
import { harm } from './effects/harm.ts';
import { status } from './effects/status.ts';
import { Hull, Statuses } from './model/components.ts';
import { ELEMENT_KEYS } from './model/elements.ts';
import { alpha, raider } from './testing/fixtures.ts';
import { anyMatch, anyMoment, playersTurn, randomBattle } from './testing/random-battles.ts';
import { throughJson } from './testing/saves.ts';
import { rocket, stage } from './testing/stage.ts';
import { openingState, WatchedBattle } from './watched-battle.ts';

const LONGEST_BATTLE = 1000;

describe('an interruption', () => {
  test('between two enemy actions is saved, and resumed with an effect from outside', () => {
    const battle = stage({ enemy: [raider, raider, raider] })
      .command({ type: 'endTurn' })
      .step();
    expect(battle.transcript()).toEqual(['Raider uses Shot', 'Raider hits Main Rocket for 10']);
    battle.watched.interrupt('Boarders');
    battle.reload().watched.battle.step();
    expect(battle.view.next).toBe('interrupted');
    expect(battle.ship(rocket).hull).toBe(90);

    battle.watched.resume([
      { target: battle.ship('Raider 2').id, effect: harm(100) },
      { target: battle.ship(rocket).id, effect: status('exposed') },
    ]);
    expect(battle.endTurn().transcript()).toEqual(['Raider 3 uses Shot', 'Raider 3 hits Main Rocket for 15']);
  });

  test('cannot come in mid-action, twice over, or after the end', () => {
    const fresh = () => stage({ player: [alpha], enemy: [raider] });
    const interrupted = fresh();
    interrupted.watched.interrupt('Boarders');
    for (const { watched } of [fresh().aim(alpha, 'Shot'), interrupted, fresh().use(alpha, 'Kill', raider)]) {
      expect(() => watched.interrupt('Boarders')).toThrow('only between two actions');
    }
  });

  test('is not resumed before it comes, or with an effect on nobody', () => {
    const { watched } = stage({ enemy: [raider] });
    expect(() => watched.resume([])).toThrow('not interrupted');
    watched.interrupt('Boarders');
    expect(() => watched.resume([{ target: 999, effect: harm(1) }])).toThrow('no entity 999');
    expect(watched.view.next).toBe('interrupted');
  });
});

describe('in any battle', () => {
  test('every move performs at most one ability and leaves the rules whole, and the battle ends', async () => {
    const property = fc.property(anyMatch, (match) => {
      let performed = 0;
      const { battle, play } = randomBattle(match, ({ type }) => (performed += Number(type === 'ability')));
      const { scope } = battle;
      const faults = new Set();
      for (let move = 0; move < LONGEST_BATTLE && battle.next !== 'end'; move++) {
        performed = 0;
        play(1);
        if (performed > 1) faults.add('two abilities in one move');
        if (isPrincipalHeld(scope)) faults.add('the Principal is held');
        for (const ship of inPlay(scope)) {
          const { points, max } = ship.get(Hull);
          if (!Number.isInteger(points) || points < 1 || points > max) faults.add(`a hull of ${points}`);
          const seizures = ship
            .get(Statuses)
            .list.filter(({ key }) => key === 'hardened' || scope.statuses[key].seizes);
          if (seizures.length > 1) faults.add(JSON.stringify(seizures));
        }
      }
      expect([...faults, battle.next]).toEqual(['end']);
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test('any ships may die at any step, on both sides at once: there is one outcome and a free Principal', async () => {
    const doomed = fc.oneof(
      fc.array(fc.boolean(), { minLength: 12, maxLength: 12 }),
      fc.constant(Array(12).fill(true)),
    );
    const property = fc.property(anyMatch, anyMoment, doomed, (match, moment, isDoomed) => {
      const outcomes = [];
      const { battle, play } = randomBattle(
        match,
        (event) => event.type === 'ended' && outcomes.push(event.outcome),
      );
      play(moment);
      fc.pre(battle.next !== 'end');
      const victims = inPlay(battle.scope).filter((_, index) => isDoomed[index]);
      battle.interrupt('Doom');
      battle.resume(victims.map(({ id }) => ({ target: id, effect: harm(999) })));
      play(LONGEST_BATTLE);

      const isRocketLost = battle.fleetAfter()[0].hull === 0;
      expect(outcomes.join()).toMatch(isRocketLost ? /^defeat$/ : /^(victory|failed)$/);
      expect(isPrincipalHeld(battle.scope)).toBe(false);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('mashed input is accepted exactly when it is listed as legal, and what is refused leaves no trace', async () => {
    const property = fc.property(anyMatch, anyMoment, (match, moment) => {
      const { world } = playersTurn(match, moment);
      const [mashed, calm] = [0, 1].map(() =>
        new Battle(BATTLE_CONTENT, battleDice(match.seed)).restore(world),
      );
      const luck = Random.seeded(match.seed, 'masher');
      const maybe = (value) => (luck.fraction() < 0.5 ? value : undefined);
      for (let press = 0; press < 300; press++) {
        const type = luck.pick([
          'use',
          'use',
          'use',
          'use',
          'use',
          'use',
          'aim',
          'cancel',
          'deploy',
          'endTurn',
          'step',
        ]);
        if (type === 'step') {
          if (mashed.next === 'more') calm.step();
          mashed.step();
          continue;
        }
        const details = {
          ability: luck.integer(1, world.nextId),
          target: maybe(luck.integer(1, 14)),
          element: maybe(maybe(luck.pick(ELEMENT_KEYS))),
        };
        const command = type === 'use' || type === 'aim' ? { type, ...details } : { type };
        const isListed = mashed
          .legalCommands()
          .some((legal) => JSON.stringify(legal) === JSON.stringify(command));
        const { accepted } = mashed.command(command);
        if (type !== 'aim' && accepted !== isListed)
          throw new Error(`Listed wrongly: ${JSON.stringify(command)}`);
        if (accepted) calm.command(command);
      }
      expect(mashed.snapshot()).toEqual(calm.snapshot());
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('saves, hovers, menus and undone moves do not change how it goes', async () => {
    const property = fc.property(anyMatch, (match) => {
      const dice = battleDice(match.seed);
      const plain = new Battle(BATTLE_CONTENT, dice).start(STARTING_FLEET, match.enemy);
      let fussy = new WatchedBattle(
        BATTLE_CONTENT,
        dice,
        openingState(BATTLE_CONTENT, STARTING_FLEET, match.enemy),
      );
      const luck = Random.seeded(match.seed, 'player');
      while (plain.next !== 'end') {
        const idle = luck.pick([{ type: 'endTurn' }, ...plain.legalCommands()]);
        if (idle.type === 'use') {
          fussy.command({ type: 'aim', ability: idle.ability });
          fussy.preview(idle);
        }
        if (luck.pick([true, false])) fussy.command({ type: 'cancel' });
        else fussy = new WatchedBattle(BATTLE_CONTENT, dice, throughJson(BATTLE_CONTENT, fussy.state));

        const command = plain.next === 'player' && luck.pick(plain.legalCommands());
        if (command) {
          plain.command(command);
          fussy.command(command);
          if (fussy.takeBack('undo').accepted) fussy.command(command);
        } else {
          plain.step();
          fussy.step();
        }
      }
      expect(fussy.state.world).toEqual(plain.snapshot());
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });
});
