import { itemAt } from '../../core/lists.ts';
import { shuffled } from '../../core/shuffle.ts';
import type { DeckResult, OfficerResult } from '../../deck/missions/result.ts';
import type { DeckSetup, PeaceSetup } from '../../deck/model/setup.ts';
import { meet, remarkOn, tally } from '../chronicle.ts';
import { officersOf, squadOf } from '../crew.ts';
import type { Change } from '../model/change.ts';
import { Chronicle, Officer, Rocket, Voyage } from '../model/components.ts';
import type { Raid, SceneOf } from '../model/scene.ts';
import { endScene, luck, type RunScope } from '../model/scope.ts';
import { tell } from '../scenes/tidings.ts';
import { fightSeed } from './battle.ts';

type DeckScene = SceneOf<'boarding' | 'defence'>;

export const OPTIONAL_PRIZE: Change = { kind: 'scrap', amount: 30 };
const REPUTATION_AT_STAKE = 2;

/** All that it takes to start one of the run's deck fights. */
export interface DeckFight {
  readonly kind: 'deck';
  /** The ship whose deck it is. */
  readonly name: string;
  readonly setup: DeckSetup;
  readonly seed: string;
}

/** The Rocket's own deck, with the crew going about their lives. */
export function homeDeck(scope: RunScope): PeaceSetup {
  return { mission: 'peace', squad: squadOf(scope), wrecked: [...scope.root.get(Rocket).wrecked] };
}

function setupOf(scope: RunScope, scene: DeckScene): DeckSetup {
  if (scene.kind === 'defence')
    return { ...homeDeck(scope), mission: 'defend', station: scene.station, raiders: scene.raiders };
  const { mission, garrison, reserves, blow } = scene.raid;
  const reputation = { salvagers: scope.root.get(Voyage).reputation };
  return { mission, squad: squadOf(scope), garrison, reserves, reputation, ...(blow && { blow }) };
}

function nameOf({ root, content }: RunScope, scene: DeckScene): string {
  return scene.kind === 'boarding'
    ? scene.raid.name
    : content.battle.characters.get(root.get(Rocket).key).name;
}

export function deckFight(scope: RunScope, scene: DeckScene): DeckFight {
  return {
    kind: 'deck',
    name: nameOf(scope, scene),
    setup: setupOf(scope, scene),
    seed: fightSeed(scope, scene.kind),
  };
}

/** Those left behind who still reach the pod: a boarding costs at most half of the squad, rounded up. */
function stragglers(scope: RunScope, { officers }: DeckResult): OfficerResult[] {
  const missing = shuffled(
    luck(scope, 'crew'),
    officers.filter(({ fate }) => fate === 'lost'),
  );
  return missing.slice(Math.ceil(officers.length / 2));
}

/** Writes down each officer's health, and gives the injuries and losses. */
function casualties(scope: RunScope, { officers }: DeckResult, spared: readonly OfficerResult[]): Change[] {
  return officersOf(scope).flatMap((entity, index): Change[] => {
    const result = itemAt(officers, index);
    const { fate, health, injury } = result;
    entity.edit(Officer).health = health;
    if (fate === 'lost' && !spared.includes(result)) return [{ kind: 'loseOfficer', officer: entity.id }];
    return fate === 'fit' ? [] : [{ kind: 'injure', officer: entity.id, ...(injury && { key: injury }) }];
  });
}

function standing({ salvagers }: DeckResult): Change[] {
  const amount = REPUTATION_AT_STAKE * (Number(salvagers.rescued) - Number(salvagers.provoked));
  return amount === 0 ? [] : [{ kind: 'reputation', amount }];
}

export function winningsOf({ prize, plating }: Raid): Change[] {
  return plating > 0 ? [prize, { kind: 'maxHull', amount: plating }] : [prize];
}

function aftermath(
  scope: RunScope,
  scene: DeckScene,
  result: DeckResult,
): { story: string; changes: Change[] } {
  const isWon = result.outcome === 'victory';
  if (scene.kind === 'defence') {
    remarkOn(scope, isWon ? 'defenceWon' : 'defenceLost');
    if (isWon) tally(scope, 'defences');
    const story = isWon
      ? 'The deck is yours again. Outside, nobody has stopped shooting.'
      : 'The boarders did what they came for. The battle goes on.';
    return { story, changes: result.wrecked.map((key) => ({ kind: 'wreckStation', key })) };
  }
  remarkOn(scope, isWon ? 'boardingWon' : 'boardingLost');
  if (isWon) tally(scope, 'boardings');
  if (result.prizeTaken) tally(scope, 'prizes');
  const spoils = [...(isWon ? winningsOf(scene.raid) : []), ...(result.prizeTaken ? [OPTIONAL_PRIZE] : [])];
  const story = isWon
    ? 'The pod comes home heavier than it left.'
    : 'The pod comes home without what it went for.';
  return { story, changes: [...spoils, ...standing(result)] };
}

export function concludeDeck(scope: RunScope, scene: DeckScene, result: DeckResult): void {
  const title = nameOf(scope, scene);
  endScene(scope);
  meet(scope, 'fighter', scene.kind === 'defence' ? scene.raiders : scene.raid.garrison);
  scope.root.edit(Chronicle).lastPlace = title;
  const spared = stragglers(scope, result);
  const losses = casualties(scope, result, spared);
  const { story, changes } = aftermath(scope, scene, result);
  const names = spared.map(({ name }) => name).join(' and ');
  const rescue = names && ` Given up for lost, ${names} crawled aboard as it cast off.`;
  // Losses come first, so that a recruit can fill the gap.
  tell(scope, { title, story: story + rescue, changes: [...losses, ...changes] });
}
