import { expect, test } from 'vitest';
import { STARTING_FLEET } from '../../../shared/content/battle/content.ts';
import { drawSkirmish } from '../../../shared/content/deck/encounters.ts';
import { ACHIEVEMENTS } from '../../../shared/content/run/achievements.ts';
import { RUN_CONTENT as content } from '../../../shared/content/run/content.ts';
import { Game } from '../game.ts';

const [{ key: rocket, drones }] = content.rockets.all;
const SETUP = { seed: 'crash', level: 'normal', rocket, drones };
const idle = () => new Promise((resolve) => setTimeout(resolve));

/** A game whose process dies after `writesLeft` writes: later ones never reach the disk. */
function boot(disk, writesLeft = Infinity) {
  const bridge = {
    readSave: async (name) => disk[name] ?? null,
    writeSave: (name, text) =>
      writesLeft-- > 0 ? Promise.resolve(void (disk[name] = text)) : new Promise(() => {}),
  };
  const skirmish = { ...content, fleet: STARTING_FLEET, drawFight: drawSkirmish };
  return Game.open(bridge, { run: content, achievements: ACHIEVEMENTS, skirmish });
}

const ENDINGS = {
  abandoned: (game) => game.screen.value.voyage.command({ type: 'abandon' }),
  replaced: (game) => void game.campaign.start({ ...SETUP, seed: 'next' }),
};

test.each(Object.keys(ENDINGS).flatMap((how) => [0, 1, 2, 3].map((writes) => [how, writes])))(
  'a run that is %s is either still to play or credited once, if the process dies after %i writes',
  async (how, writes) => {
    const disk = {};
    await (await boot(disk)).campaign.start(SETUP);
    await idle();
    const doomed = await boot(disk, writes);
    doomed.campaign.resume();
    ENDINGS[how](doomed);
    await idle();

    for (let start = 0; start < 2; start++) {
      const { campaign } = await boot(disk);
      await idle();
      const run = campaign.inProgress.value?.run;
      const isStillToPlay = run?.view().seed === 'crash' && !run.record;
      expect(isStillToPlay).toBe(writes === 0);
      expect(JSON.parse(disk.profile ?? '{"history":[]}').history).toHaveLength(isStillToPlay ? 0 : 1);
    }
  },
);

test('a run that is abandoned in a battle stays over, whatever that battle saves next', async () => {
  const disk = {};
  const game = await boot(disk);
  await game.campaign.start(SETUP);
  const { voyage } = game.screen.value;
  voyage.command({ type: 'choose', option: 0 });
  voyage.command({ type: 'jump', node: voyage.view.value.nodes.find(({ state }) => state === 'open').id });
  const { battle } = game.screen.value;
  const hangar = battle.live.value.characters.filter(({ role }) => role === 'Slave').map(({ id }) => id);
  game.preferences.change({ animation: 'instant' });

  voyage.command({ type: 'abandon' });
  expect(battle.command({ type: 'deploy', drones: hangar.slice(0, 2) })).toBeUndefined();
  await idle();
  expect(game.screen.value.kind).toBe('run');
  expect(JSON.parse(disk.run).battle).toBeNull();
  expect(JSON.parse(disk.profile).history).toMatchObject([{ ending: 'abandoned' }]);
});
