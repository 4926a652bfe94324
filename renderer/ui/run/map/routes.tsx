import type { JSX } from 'preact';
import type { NodeView } from '../../../../shared/run/view/types.ts';
import { routeBetween } from './geometry.ts';

type RouteState = 'taken' | 'chosen' | 'open' | 'planned' | 'ahead' | 'missed';

/** The node, and all that can be reached from it. Nodes are listed column by column. */
function reachOf(nodes: readonly NodeView[], start: NodeView): Set<number> {
  const reach = new Set([start.id]);
  for (const node of nodes) if (reach.has(node.id)) for (const id of node.next) reach.add(id);
  return reach;
}

interface RoutesProps {
  readonly nodes: readonly NodeView[];
  readonly chosen: NodeView;
  /** The routes onward from it are picked out. */
  readonly eyed: NodeView;
}

export function Routes({ nodes, chosen, eyed }: RoutesProps): JSX.Element {
  const planned = reachOf(nodes, eyed);

  function stateOf(from: NodeView, to: NodeView): RouteState {
    if (from.state === 'here') return to === chosen ? 'chosen' : 'open';
    if (from.state === 'visited' && (to.state === 'visited' || to.state === 'here')) return 'taken';
    if (from.state === 'visited' || from.state === 'missed') return 'missed';
    return planned.has(from.id) ? 'planned' : 'ahead';
  }

  const pairs = nodes.flatMap((from) =>
    nodes.filter(({ id }) => from.next.includes(id)).map((to) => ({ from, to })),
  );
  return (
    <g>
      {pairs.map(({ from, to }) => {
        const { start, length, degrees } = routeBetween(from, to);
        return (
          <g
            key={`${from.id}-${to.id}`}
            class={`map-route ${stateOf(from, to)}`}
            transform={`translate(${start.x} ${start.y}) rotate(${degrees})`}
          >
            {from.state === 'here' && <line class="halo" x2={length} />}
            <line x2={length} />
            {from.state === 'here' && <path d={`M${length / 2 + 7} 0l-12 -6v12z`} />}
          </g>
        );
      })}
    </g>
  );
}
