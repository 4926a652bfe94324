import type { Encounter, SectorFights } from '../../battle/model/blueprints.ts';
import type { Entity } from '../../ecs/entity.ts';
import { hasMet, meet, remarkOn, tally } from '../chronicle.ts';
import { heal, officersOf } from '../crew.ts';
import { drawRaid } from '../fights/raid.ts';
import { MapNode, Remark, Voyage } from '../model/components.ts';
import type { RunContent, RunEvent, Sector } from '../model/content.ts';
import { known } from '../model/known.ts';
import { battleScene, type Scene } from '../model/scene.ts';
import { cue, levelOf, luck, sectorOf, type RunScope } from '../model/scope.ts';
import { drawDerelictPrize, drawDock, drawShop } from '../rewards.ts';
import { chartSector } from './generate.ts';

const HEALING_PER_JUMP = 25;
const LEAD_AFTER_AMBUSH = 1;

export function currentNode({ world, root }: RunScope): Entity {
  return world.get(known(root.get(Voyage).at));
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

export function eventsIn({ events }: RunContent, { key }: Sector): RunEvent[] {
  return events.all.filter(({ sectors }) => sectors?.includes(key) ?? true);
}

function drawEvent(scope: RunScope): Scene {
  const local = eventsIn(scope.content, sectorOf(scope));
  const unseen = local.filter(({ key }) => !hasMet(scope, 'event', key));
  const { key } = luck(scope, 'events').pick(unseen.length > 0 ? unseen : local);
  meet(scope, 'event', [key]);
  return { kind: 'event', event: key };
}

export function sceneAt(scope: RunScope, node: Entity): Scene {
  const { kind, encounter, hazard, mission, reward } = node.get(MapNode);
  switch (kind) {
    case 'start':
      return { kind: 'sector' };
    case 'battle':
    case 'elite':
    case 'boss':
      return battleScene(known(encounter), kind, { hazard, reward });
    case 'derelict': {
      const name = luck(scope, 'decks').pick(sectorOf(scope).derelicts);
      const raid = drawRaid(scope, {
        name,
        mission: known(mission),
        prize: drawDerelictPrize(scope, known(reward)),
      });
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

/** The battles that end only when one side is beaten: nobody is ambushed into escorting a hauler. */
export function ambushesOf({ battles }: SectorFights): Encounter[] {
  return battles.filter(({ conditions = [] }) => conditions.every(({ decides }) => !decides));
}

function springAmbush(scope: RunScope): void {
  const { key } = luck(scope, 'fights').pick(ambushesOf(sectorOf(scope)));
  scope.root.edit(Voyage).lead = LEAD_AFTER_AMBUSH;
  cue(scope, battleScene(key, 'ambush'));
  remarkOn(scope, 'ambush');
}

export function jumpTo(scope: RunScope, node: Entity): void {
  scope.root.remove(Remark);
  tally(scope, 'jumps');
  moveTo(scope, node);
  for (const officer of officersOf(scope)) heal(officer, HEALING_PER_JUMP);
  scope.root.edit(Voyage).isArriving = true;
  if (scope.root.get(Voyage).lead === 0) springAmbush(scope);
}
