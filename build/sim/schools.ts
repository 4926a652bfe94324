import { Command, Option } from 'commander';
import { freshFleet } from '../../shared/battle/fleet.ts';
import type { BattleContent } from '../../shared/battle/model/content.ts';
import type { Condition } from '../../shared/battle/model/triggers.ts';
import { playBattle } from '../../shared/bots/battle/play.ts';
import { BATTLE_POLICIES } from '../../shared/bots/battle/policies.ts';
import { BATTLE_CONTENT } from '../../shared/content/battle/content.ts';
import { ENCOUNTERS } from '../../shared/content/battle/encounters.ts';
import { SCHOOLS } from '../../shared/content/battle/modules/index.ts';
import { ROCKETS } from '../../shared/content/battle/player/index.ts';
import { Catalogue } from '../../shared/core/catalogue.ts';
import { itemAt } from '../../shared/core/lists.ts';
import { wholeNumber } from './options.ts';

/** Each rung of the ladder multiplies the enemy's strength, its hull times its damage, by this. */
const RUNG = 1.05;
const FIRST_RUNG = 27;
/** These battles only find the level, and are not counted. */
const WARM_UP = 18;

const RUNGS = Array.from({ length: 70 }, (_, rung): Condition => {
  const times = Math.sqrt(RUNG ** rung);
  return {
    key: `rung ${rung}`,
    kind: 'rule',
    reach: 'enemies',
    name: 'Reinforced',
    text: 'Enemies have more hull and deal more damage.',
    dials: { hullPercent: (times - 1) * 100 },
    deals: () => ({ times }),
  };
});

const content: BattleContent = {
  ...BATTLE_CONTENT,
  conditions: new Catalogue('condition', [...BATTLE_CONTENT.conditions.all, ...RUNGS]),
};

/** The enemy strength at which the planner wins half its battles. It climbs a rung on a win, and drops one on a loss. */
function evenStrength(modules: readonly string[], count: number): number {
  const player = BATTLE_POLICIES.planner(content);
  const encounters = ENCOUNTERS.all;
  let rung = FIRST_RUNG;
  let total = 0;
  for (let game = 0; game < WARM_UP + count; game++) {
    const { key, drones } = itemAt(ROCKETS, Math.floor(game / encounters.length) % ROCKETS.length);
    const fleet = freshFleet([key, ...drones].map((ship) => content.characters.get(ship)));
    const enemy = itemAt(encounters, game % encounters.length);
    const terms = { conditions: [itemAt(RUNGS, rung).key, ...modules], stations: [] };
    const { verdict } = playBattle({ content, fleet, enemy, terms, seed: `schools ${game}`, player });
    rung = Math.min(RUNGS.length - 1, Math.max(0, rung + (verdict === 'win' ? 1 : -1)));
    if (game >= WARM_UP) total += rung;
  }
  return RUNG ** (total / count);
}

function compare({ count }: { readonly count: number }): void {
  const bare = evenStrength([], count);
  const row = (strength: number): Record<string, number> => ({
    strength: Number(strength.toFixed(2)),
    'gain %': Math.round((strength / bare - 1) * 100),
  });
  const schools = SCHOOLS.map(({ name, modules }) => [
    name,
    row(
      evenStrength(
        modules.map(({ key }) => key),
        count,
      ),
    ),
  ]);
  console.table({ 'No modules': row(bare), ...Object.fromEntries(schools) });
}

export function schoolsCommand(): Command {
  const count = new Option('--count <n>', 'how many battles to count for each')
    .argParser(wholeNumber(1, 10_000))
    .default(72);
  return new Command('schools')
    .description('measure how much stronger an enemy each school of modules can beat')
    .addOption(count)
    .action(compare);
}
