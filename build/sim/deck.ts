import { Command, Option } from 'commander';
import { playDeck, type DeckMatch } from '../../shared/bots/deck/play.ts';
import { DECK_POLICIES } from '../../shared/bots/deck/policies.ts';
import { DECK_CONTENT as content } from '../../shared/content/deck/content.ts';
import { drawSkirmish, OBJECTIVES, type ObjectiveKey } from '../../shared/content/deck/encounters.ts';
import { MAX_FIGHTERS } from '../../shared/deck/missions/setup-refusal.ts';
import { OTHER_CIVS } from '../../shared/deck/model/keys.ts';
import { seconds } from '../../shared/deck/model/time.ts';
import { deckSnapshotSchema } from '../../shared/deck/snapshot.ts';
import { commonOptions, wholeNumber, type SimOptions } from './options.ts';
import { printReport } from './print.ts';
import { throughJson } from './reload.ts';
import { playSeries, type Report } from './series.ts';

const LOAD_TEST_TICKS = { usual: seconds(10), most: seconds(3600) } as const;

interface DeckOptions extends SimOptions {
  readonly policy: keyof typeof DECK_POLICIES;
  readonly objective?: ObjectiveKey;
  readonly fighters?: number;
  readonly ticks?: number;
}

type Common = Pick<DeckMatch, 'content' | 'reload'>;

function playFights(options: DeckOptions, common: Common): Report {
  return playSeries(options, (seed) => {
    const setup = drawSkirmish(seed, options.objective);
    const policy = DECK_POLICIES[options.policy];
    return {
      ...playDeck({ ...common, setup, seed, policy, tickLimit: options.ticks }),
      group: setup.mission,
    };
  });
}

/** Laying out a huge deck is start-up, so the clock runs only from the first tick. */
function playLoadTest(options: DeckOptions, common: Common, fighters: number): Report {
  const setup = { mission: 'loadTest', fighters, civs: OTHER_CIVS } as const;
  const tickLimit = options.ticks ?? LOAD_TEST_TICKS.usual;
  let ms = 0;
  const report = playSeries(options, (seed) => {
    let start: number | undefined;
    const watch = (): void => void (start ??= performance.now());
    const game = playDeck({ ...common, setup, seed, policy: DECK_POLICIES.idle, tickLimit, watch });
    ms += performance.now() - (start ?? 0);
    return { ...game, group: setup.mission };
  });
  return { ...report, ms, groups: {} };
}

function simulate(options: DeckOptions): void {
  const common = { content, reload: options.reload && throughJson(deckSnapshotSchema(content)) };
  const { fighters } = options;
  printReport(
    fighters === undefined ? playFights(options, common) : playLoadTest(options, common, fighters),
    options,
  );
}

export function deckCommand(): Command {
  const command = new Command('deck').description('play deck fights').action(simulate);
  const options = [
    ...commonOptions(Object.keys(DECK_POLICIES)),
    new Option('--objective <key>', 'play only this objective').choices(OBJECTIVES).conflicts('fighters'),
    new Option('--fighters <n>', 'run the load test with this many').argParser(
      wholeNumber(2, MAX_FIGHTERS.loadTest),
    ),
    new Option('--ticks <n>', 'stop each game after this many').argParser(
      wholeNumber(1, LOAD_TEST_TICKS.most),
    ),
  ];
  for (const option of options) command.addOption(option);
  return command;
}
