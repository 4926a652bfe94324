import { contains, distance, type Point } from '../../core/geometry.ts';
import { best, itemAt } from '../../core/lists.ts';
import type { EntityId } from '../../ecs/entity.ts';
import { ruleOn } from '../commands/rule.ts';
import type { OrderRequest } from '../model/commands.ts';
import type { DeckScope } from '../model/scope.ts';
import { project } from './project.ts';
import type { ClickView, DeckView, SiteView } from './types.ts';

const GRAB_RADIUS = 0.7;

function isUnder({ plan }: DeckScope, site: SiteView, tile: Point): boolean {
  return site.prop === null ? distance(site, tile) === 0 : contains(itemAt(plan.props, site.prop), tile);
}

function meaning(scope: DeckScope, view: DeckView, point: Point, tile: Point): [string, OrderRequest] {
  const near = view.units.filter((unit) => unit.side !== 'friend' && distance(unit, point) <= GRAB_RADIUS);
  const unit = best(near, (other) => -distance(other, point));
  if (unit)
    return [
      `${unit.side === 'foe' ? 'Attack' : 'Provoke'} ${unit.name}`,
      { type: 'attack', target: unit.id },
    ];
  // The last, so that someone who has fallen in a doorway is revived and not shut in it.
  const site = view.sites.findLast((other) => other.job !== null && isUnder(scope, other, tile));
  if (site?.job) return [scope.content.jobs.get(site.job).label, { type: 'use', site: site.id }];
  return ['Move', { type: 'move', to: tile }];
}

export function previewClick(
  scope: DeckScope,
  officers: readonly EntityId[],
  point: Point,
  queue: boolean,
): ClickView {
  const { terrain } = scope;
  const view = project(scope);
  const tile = { x: Math.round(point.x), y: Math.round(point.y) };
  const [label, request] = meaning(scope, view, point, tile);
  const command = { ...request, officers, queue };
  const ruling = ruleOn(scope, command);
  if (typeof ruling === 'string') return { label: ruling, command: null };
  const foe = best(view.units, (unit) => (unit.side === 'foe' ? -distance(unit, tile) : NaN));
  const covered =
    request.type === 'move' &&
    foe !== undefined &&
    terrain.covers(terrain.tileAt(tile), terrain.tileAt(foe.tile));
  return { label, command, covered };
}
