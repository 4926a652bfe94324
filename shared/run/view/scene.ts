import { BLOW_EFFECTS } from '../../deck/missions/blows.ts';
import { areSalvagersHostile } from '../changes/standing.ts';
import { describe } from '../changes/table.ts';
import { OPTIONAL_PRIZE } from '../fights/deck.ts';
import type { Change } from '../model/change.ts';
import { MOST_MODULES } from '../model/components.ts';
import type { Ending, Raid, Scene } from '../model/scene.ts';
import { sectorOf, type RunScope } from '../model/scope.ts';
import { optionsOf } from '../scenes/choose.ts';
import { wordsOf } from './named.ts';
import type { ChangeView, RaidView, SceneView } from './types.ts';

export const ENDING_WORDS: Readonly<Record<Ending, readonly [title: string, story: string]>> = {
  won: [
    'The gate is open',
    'The Guardian goes dark, and for the first time in an age there is light on the other side.',
  ],
  destroyed: ['The Rocket is lost', 'It breaks apart, and the pirates move in on the pieces.'],
  deserted: ['Nobody is left', 'The Rocket flies on, in perfect order, with nobody aboard to say where.'],
  abandoned: ['Voyage abandoned', 'You turn for home. The gate will keep.'],
};

function changeView(scope: RunScope, change: Change): ChangeView {
  return { change, ...describe(scope, change) };
}

function raidView(scope: RunScope, { name, mission, garrison, blow, prize }: Raid): RaidView {
  return {
    name,
    mission,
    garrison: [...Map.groupBy(garrison, (key) => key)].map(([key, { length }]) => {
      const fighter = scope.content.deck.fighters.get(key);
      return {
        ...wordsOf(fighter),
        count: length,
        isHostile: fighter.civ !== 'salvagers' || areSalvagersHostile(scope),
      };
    }),
    blow: blow && { element: blow, help: BLOW_EFFECTS[blow].help, hazard: BLOW_EFFECTS[blow].hazard },
    prize: changeView(scope, prize),
    optionalPrize: changeView(scope, OPTIONAL_PRIZE),
  };
}

function wordsFor(scope: RunScope, scene: Scene): readonly [title: string, story: string] {
  const { content } = scope;
  switch (scene.kind) {
    case 'sector':
      return [sectorOf(scope).name, sectorOf(scope).story];
    case 'battle':
      return [content.encounters.get(scene.encounter).name, content.encounters.get(scene.encounter).brief];
    case 'defence':
      return ['Boarders', `They have come for the ${scene.station}.`];
    case 'boarding':
    case 'hulk':
      return scene.kind === 'hulk' && scene.ship
        ? [
            `${scene.raid.name} is crippled`,
            `Its guns are out. Its crew is not. Take the deck, and its armour adds ${scene.raid.plating} to your full hull.`,
          ]
        : [scene.raid.name, 'It has drifted for years, and someone has moved in.'];
    case 'surrender':
      return ['They surrender', 'The guns go quiet, and a tired voice asks what you mean to do.'];
    case 'reward':
      return [
        `Victory at ${scene.title}`,
        `You strip ${scene.salvage} scrap from the wreckage, and have time to haul out one thing more.`,
      ];
    case 'refit':
      return ['No room', `The Rocket holds ${MOST_MODULES} modules. Something has to go.`];
    case 'event':
      return [content.events.get(scene.event).title, content.events.get(scene.event).story];
    case 'shop':
      return ['Salvagers’ bazaar', 'Everything here had a previous owner. Nobody asks after them.'];
    case 'dock':
      return ['Dry dock', 'The yard has time for one job before the pirates come through.'];
    case 'tidings':
      return [scene.title, scene.story];
    case 'ending':
      return ENDING_WORDS[scene.ending];
  }
}

export function sceneView(scope: RunScope, scene: Scene): SceneView {
  const [title, story] = wordsFor(scope, scene);
  const options = optionsOf(scope, scene).map(
    ({ label, cost = 0, needs = null, refusal = null, role = null, outcomes }) => ({
      label,
      cost,
      needs,
      refusal,
      role,
      outcomes: outcomes.map(({ percent, changes }) => ({
        percent,
        changes: changes.map((one) => changeView(scope, one)),
      })),
    }),
  );
  return { scene, title, story, options, raid: 'raid' in scene ? raidView(scope, scene.raid) : null };
}
