import type { Battle, OutsideEffect } from '../../battle/battle.ts';
import { leadersOf } from '../../battle/combat/roster.ts';
import { sabotage } from '../../battle/effects/sabotage.ts';
import type { BattleTerms, Encounter, Fleet } from '../../battle/model/blueprints.ts';
import { Terms } from '../../battle/model/components.ts';
import type { BattleReport } from '../../battle/report.ts';
import { BOARDING_OBJECTIVES, STATIONS, type StationKey } from '../../deck/model/keys.ts';
import { undergo } from '../changes/table.ts';
import { blame, meet, remarkOn, tally } from '../chronicle.ts';
import { convalesce, intactStations, stationTrouble, workingStations } from '../crew.ts';
import { Chronicle, Drone, DRONES, Rocket, Voyage } from '../model/components.ts';
import type { Scene, SceneOf } from '../model/scene.ts';
import { cue, endScene, isLastSector, levelOf, luck, type RunScope } from '../model/scope.ts';
import { drawPrize, drawReward } from '../rewards.ts';
import { tell } from '../scenes/tidings.ts';
import { drawDefence, drawRaid } from './raid.ts';

type BattleScene = SceneOf<'battle'>;

const SALVAGE: Readonly<Record<BattleScene['stakes'], number>> = {
  battle: 10,
  elite: 20,
  boss: 30,
  ambush: 10,
};
/** The share of its hull that the Rocket has back for the next sector. */
const BOSS_REPAIR = 0.2;
/** Modules can be had elsewhere and soon fill the Rocket, so this is what keeps a crippled ship worth boarding. */
const PLATING = 8;
const CLOSE_CALL = 0.3;

/** All that it takes to start, or to come back to, one of the run's battles. */
export interface BattleFight {
  readonly kind: 'battle';
  readonly encounter: Encounter;
  readonly fleet: Fleet;
  readonly terms: BattleTerms;
  /** For its dice. */
  readonly seed: string;
  /** Its deck fight is over, so a battle that is still interrupted should resume. */
  readonly hasBeenBoarded: boolean;
}

/** The scrap that a victory pays. The last one ends the run instead. */
export function salvageFor(scope: RunScope, stakes: BattleScene['stakes']): number {
  return stakes === 'boss' && isLastSector(scope) ? 0 : SALVAGE[stakes];
}

/** A different one for each fight of the run. */
export function fightSeed({ root }: RunScope, kind: string): string {
  const { jumps = 0, battles = 0 } = root.get(Chronicle).deeds;
  return `${root.get(Voyage).seed} ${kind} ${jumps} ${battles}`;
}

export function battleFight(
  scope: RunScope,
  { encounter, stakes, hazard, hasBeenBoarded }: BattleScene,
): BattleFight {
  const { key, hull, maxHull, modules } = scope.root.get(Rocket);
  const drones = scope.world.select(DRONES).map((entity) => entity.get(Drone));
  const extras = [hazard, stakes === 'ambush' ? scope.content.ambushRule : null].filter(
    (one) => one !== null,
  );
  return {
    kind: 'battle',
    encounter: scope.content.encounters.get(encounter),
    fleet: [
      { key, hull, maxHull },
      ...drones.map((drone) => ({ key: drone.key, hull: drone.hull, upgrades: [...drone.upgrades] })),
    ],
    terms: {
      conditions: [...extras, ...levelOf(scope).conditions, ...workingStations(scope), ...modules],
      stations: intactStations(scope),
    },
    seed: fightSeed(scope, stakes),
    hasBeenBoarded,
  };
}

/** What a fight on deck has cost the battle: the bonus of each station that has stopped working. */
export function sabotageFor(scope: RunScope, battle: Battle): OutsideEffect[] {
  const { conditions } = battle.scope.root.get(Terms);
  const lost = STATIONS.filter((station) => conditions.includes(station) && stationTrouble(scope, station));
  return leadersOf(battle.scope, 'player').flatMap(({ id }) =>
    lost.map((station) => ({ target: id, effect: sabotage(station) })),
  );
}

function hullIn(fleet: Fleet, ship: string): number {
  return fleet.find(({ key }) => key === ship)?.hull ?? 0;
}

/** Has the battle wait for the defence of a station. */
export function suspendBattle(scope: RunScope, scene: BattleScene, station: StationKey, fleet: Fleet): void {
  scope.root.edit(Rocket).hull = hullIn(fleet, scope.root.get(Rocket).key);
  endScene(scope);
  cue(scope, drawDefence(scope, station), { ...scene, hasBeenBoarded: true });
}

function takeStock(scope: RunScope, name: string, report: BattleReport): void {
  scope.root.edit(Rocket).hull = hullIn(report.fleet, scope.root.get(Rocket).key);
  for (const entity of scope.world.select(DRONES))
    entity.edit(Drone).hull = hullIn(report.fleet, entity.get(Drone).key);
  for (const [culprit, hull] of Object.entries(report.damage)) blame(scope, culprit, hull);
  Object.assign(scope.root.edit(Chronicle), { lastDamage: { ...report.damage }, lastPlace: name });
  meet(scope, 'ship', report.met);
  tally(scope, 'battles');
  tally(scope, 'reactions', report.reactions);
  convalesce(scope);
}

function hulkOf(scope: RunScope, { key, element }: NonNullable<BattleReport['crippled']>): Scene {
  const { name } = scope.content.battle.characters.get(key);
  const mission = luck(scope, 'decks').pick(BOARDING_OBJECTIVES);
  return {
    kind: 'hulk',
    ship: key,
    raid: drawRaid(scope, { name, mission, blow: element, prize: drawPrize(scope), plating: PLATING }),
  };
}

/** Cues the last scene first, since each goes ahead of the rest. */
function win(scope: RunScope, { stakes, reward }: BattleScene, title: string, report: BattleReport): void {
  const { hull, maxHull } = scope.root.get(Rocket);
  const salvage = { kind: 'scrap', amount: salvageFor(scope, stakes) } as const;
  remarkOn(scope, hull < maxHull * CLOSE_CALL ? 'closeCall' : 'victory');
  if (stakes === 'ambush') {
    // With no ship to board, being caught can never be a way to farm prizes.
    const story = 'You break through, with no time for anything but loose scrap.';
    return tell(scope, { title, story, changes: [salvage] });
  }
  if (stakes === 'boss') {
    tally(scope, 'bosses');
    if (isLastSector(scope)) return cue(scope, { kind: 'ending', ending: 'won' });
    const repair = { kind: 'hull', amount: Math.round(maxHull * BOSS_REPAIR) } as const;
    const story = 'The way is open, and for a few days nobody follows. The crew gets out the welding gear.';
    tell(scope, { title, story, changes: [repair, { kind: 'mendDrones' }] });
  }
  undergo(scope, [salvage], title);
  if (report.crippled) cue(scope, hulkOf(scope, report.crippled));
  if (reward) cue(scope, drawReward(scope, reward, title, salvage.amount));
  if (report.surrendered.length > 0 && stakes !== 'boss')
    cue(scope, { kind: 'surrender', ships: report.surrendered });
}

export function concludeBattle(scope: RunScope, scene: BattleScene, report: BattleReport): void {
  const { name } = scope.content.encounters.get(scene.encounter);
  endScene(scope);
  takeStock(scope, name, report);
  if (report.outcome === 'victory') win(scope, scene, name, report);
  else if (report.outcome === 'failed')
    tell(scope, { title: name, story: 'What you came for is gone, and the reward with it.', changes: [] });
  else if (report.outcome === 'fled') {
    remarkOn(scope, 'fled');
    tell(scope, {
      title: name,
      story: 'You jump blind, and lose time finding your bearings.',
      changes: [{ kind: 'pursuit', amount: 1 }],
    });
  }
}
