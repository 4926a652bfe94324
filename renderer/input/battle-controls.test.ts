import { signal } from '@preact/signals';
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { battleDice } from '../../shared/battle/combat/rolls.ts';
import { STABLE_ELEMENTS } from '../../shared/battle/model/elements.ts';
import { openingState, WatchedBattle } from '../../shared/battle/watched-battle.ts';
import { BATTLE_CONTENT as content, STARTING_FLEET } from '../../shared/content/battle/content.ts';
import { ENCOUNTERS } from '../../shared/content/battle/encounters.ts';
import { BattleDirector } from '../director/battle/director.ts';
import { BattleControls } from './battle-controls.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function open(encounter, save = () => Promise.resolve()) {
  const saved = { ...openingState(content, STARTING_FLEET, encounter), encounter: encounter.key, log: [] };
  const director = new BattleDirector({
    content,
    encounter,
    seed: 'mash',
    dice: battleDice('mash'),
    saved,
    speed: signal(1),
    save,
  });
  const controls = new BattleControls(director);
  const hangar = director.live.value.characters.filter(
    ({ home, place }) => home === 'player' && place === 'hangar',
  );
  return { saved, director, controls, deploy: () => controls.deploy([hangar[0].id, hangar[2].id]) };
}

function mash(controls, kind, pick) {
  const among = (list) => list[pick % list.length];
  const { characters } = controls.director.playback.view.value;
  const ability = among(controls.selected.value?.abilities ?? []);
  const target = among(controls.aimed.value?.targets ?? characters).id;
  const presses = [
    () => controls.pressCharacter(among(characters.slice(0, 5)).id),
    () => controls.pressCharacter(target),
    () => ability && !controls.aimed.value && controls.pressAbility(ability, among(STABLE_ELEMENTS)),
    () => controls.considerTarget(target) ?? controls.preview.value,
    () => controls.back(),
    () => (pick % 5 === 0 ? controls.endTurn() : controls.director.playback.skip()),
    () => vi.advanceTimersByTime(pick * 20),
  ];
  presses[kind]();
}

test('mashed input gives the same state as its accepted commands alone', async () => {
  const presses = fc.array(fc.tuple(fc.constantFrom(0, 1, 1, 2, 2, 3, 4, 5, 6), fc.nat(60)), {
    minLength: 150,
    maxLength: 200,
  });
  let uses = 0;
  const property = fc.asyncProperty(
    fc.constantFrom(...ENCOUNTERS.all),
    presses,
    async (encounter, script) => {
      let lastSaved;
      const { saved, director, controls, deploy } = open(
        encounter,
        async (state) => void (lastSaved = state),
      );
      const command = vi.spyOn(director, 'command');
      deploy();
      for (const [kind, pick] of script) mash(controls, kind, pick);
      await vi.runAllTimersAsync();

      const calm = new WatchedBattle(content, battleDice('mash'), saved);
      for (const [index, [sent]] of command.mock.calls.entries()) {
        if (command.mock.results[index].value !== undefined || sent.type === 'aim' || sent.type === 'cancel')
          continue;
        expect(calm.command(sent).accepted).toBe(true);
        while (calm.battle.next === 'more') calm.step();
        if (sent.type === 'use') uses++;
      }
      expect(lastSaved.world).toEqual(calm.state.world);
      expect(director.playback.view.value).toEqual(calm.view);
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 30 });
  expect(uses).toBeGreaterThan(30);
});

test('a defeat is not shown until it is on disk', async () => {
  const disk = Promise.withResolvers();
  const { director, controls, deploy } = open(ENCOUNTERS.get('guardian'), (_, { outcome }) =>
    outcome ? disk.promise : Promise.resolve(),
  );
  deploy();
  while (!director.live.value.outcome) controls.endTurn();
  director.playback.skip();
  await vi.runAllTimersAsync();
  expect(director.playback.view.value.outcome).toBeNull();
  disk.resolve();
  await vi.runAllTimersAsync();
  expect(director.playback.view.value.outcome).toBe('defeat');
});
