import type { Entity } from '../../ecs/entity.ts';
import { named } from '../changes/rule.ts';
import { hasMet, meet, remarkOn, tally } from '../chronicle.ts';
import { officersOf } from '../crew.ts';
import { drawRaid } from '../fights/raid.ts';
import { FULL_HEALTH, MapNode, Officer, Remark, Voyage } from '../model/components.ts';
import type { Scene } from '../model/scene.ts';
import { cue, levelOf, luck, sectorOf, type RunScope } from '../model/scope.ts';
import { drawDock, drawPrize, drawShop } from '../rewards.ts';
import { chartSector } from './generate.ts';

const HEALING_PER_JUMP = 25;

export function currentNode({ world, root }: RunScope): Entity {
  return world.get(named(root.get(Voyage).at));
}

function moveTo({ root }: RunScope, node: Entity): void {
  root.edit(Voyage).at = node.id;
  node.edit(MapNode).visited = true;
}

export function enterSector(scope: RunScope, sector: number): void {
  Object.assign(scope.root.edit(Voyage), { sector, lead: levelOf(scope).lead });
  moveTo(scope, chartSector(scope));
  remarkOn(scope, 'sector');
}

function drawEvent(scope: RunScope): Scene {
  const { key: here } = sectorOf(scope);
  const local = scope.content.events.all.filter(({ sectors }) => sectors?.includes(here) ?? true);
  const unseen = local.filter(({ key }) => !hasMet(scope, 'event', key));
  const { key } = luck(scope, 'events').pick(unseen.length > 0 ? unseen : local);
  meet(scope, 'event', [key]);
  return { kind: 'event', event: key };
}

function sceneAt(scope: RunScope, node: Entity): Scene {
  const { kind, encounter, hazard, mission, reward } = node.get(MapNode);
  switch (kind) {
    case 'start':
      return { kind: 'sector' };
    case 'battle':
    case 'elite':
    case 'boss':
      return {
        kind: 'battle',
        encounter: named(encounter),
        stakes: kind,
        hazard,
        reward,
        hasBeenBoarded: false,
      };
    case 'derelict': {
      const name = luck(scope, 'decks').pick(sectorOf(scope).derelicts);
      const raid = drawRaid(scope, { name, mission: named(mission), prize: drawPrize(scope, reward) });
      return { kind: 'hulk', raid, ship: null };
    }
    case 'event':
      return drawEvent(scope);
    case 'shop':
    case 'dock':
      remarkOn(scope, kind);
      return kind === 'shop' ? drawShop(scope) : drawDock(scope);
  }
}

function springAmbush(scope: RunScope): void {
  const { key } = luck(scope, 'fights').pick(
    sectorOf(scope).battles.filter(({ conditions = [] }) =>
      conditions.every(({ kind }) => kind !== 'objective'),
    ),
  );
  // Beaten or fled from, the fleet has to regroup.
  scope.root.edit(Voyage).lead = 1;
  cue(scope, {
    kind: 'battle',
    encounter: key,
    stakes: 'ambush',
    hazard: null,
    reward: null,
    hasBeenBoarded: false,
  });
  remarkOn(scope, 'ambush');
}

export function jumpTo(scope: RunScope, node: Entity): void {
  scope.root.remove(Remark);
  tally(scope, 'jumps');
  moveTo(scope, node);
  for (const entity of officersOf(scope)) {
    entity.edit(Officer).health = Math.min(FULL_HEALTH, entity.get(Officer).health + HEALING_PER_JUMP);
  }
  cue(scope, sceneAt(scope, node));
  if (scope.root.get(Voyage).lead === 0) springAmbush(scope);
}
