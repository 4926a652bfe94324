import { undergo } from '../changes/table.ts';
import { tally } from '../chronicle.ts';
import { Voyage } from '../model/components.ts';
import type { Scene } from '../model/scene.ts';
import { cue, endScene, luck, type RunScope } from '../model/scope.ts';
import { eventOptions } from './event.ts';
import { surely, type Option, type Outcome } from './option.ts';
import { dockOptions, shopOptions } from './ports.ts';
import { hulkOptions, refitOptions, rewardOptions, surrenderOptions } from './spoils.ts';
import { tell } from './tidings.ts';

function listOptions(scope: RunScope, scene: Scene): Option[] {
  switch (scene.kind) {
    case 'sector':
    case 'tidings':
      return [{ label: 'Carry on', outcomes: surely(), role: 'leave' }];
    case 'hulk':
      return hulkOptions(scene);
    case 'surrender':
      return surrenderOptions(scene);
    case 'reward':
      return rewardOptions(scope, scene);
    case 'refit':
      return refitOptions(scope, scene);
    case 'event':
      return eventOptions(scope, scene);
    case 'shop':
      return shopOptions(scope, scene);
    case 'dock':
      return dockOptions(scope, scene);
    case 'battle':
    case 'boarding':
    case 'defence':
    case 'ending':
      return [];
  }
}

export function optionsOf(scope: RunScope, scene: Scene): Option[] {
  const { scrap } = scope.root.get(Voyage);
  return listOptions(scope, scene).map((option) => {
    const isTooDear = (option.cost ?? 0) > scrap;
    return isTooDear && !option.refusal
      ? { ...option, refusal: `It costs ${option.cost} scrap, and you have ${scrap}.` }
      : option;
  });
}

function rollOutcome(scope: RunScope, outcomes: readonly Outcome[]): Outcome | undefined {
  let left = outcomes.length > 1 ? luck(scope, 'events').fraction() * 100 : 0;
  return outcomes.find(({ percent }) => (left -= percent) < 0);
}

export function choose(scope: RunScope, scene: Scene, option: Option): void {
  endScene(scope);
  scope.root.edit(Voyage).scrap -= option.cost ?? 0;
  if (option.leadsTo) cue(scope, option.leadsTo);
  if (scene.kind === 'surrender' && option.role === 'take') tally(scope, 'spared');
  const { changes = [], story } = rollOutcome(scope, option.outcomes) ?? {};
  if (scene.kind === 'event' && story) {
    tell(scope, { title: scope.content.events.get(scene.event).title, event: scene.event, story, changes });
  } else undergo(scope, changes, option.label);
}
