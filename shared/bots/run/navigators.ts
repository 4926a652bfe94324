import { best } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import type { RunCommand } from '../../run/commands.ts';
import type { RunContent } from '../../run/model/content.ts';
import type { NodeView, RunView, SceneView } from '../../run/view/types.ts';
import { hullWorth, optionWorth, raidWorth, type SchoolOf } from './worth.ts';

/** Makes the choices between fights, from the view alone. */
export type Navigator = (view: RunView, luck: Random) => RunCommand;

function openMoves({ scene, nodes }: RunView): RunCommand[] {
  return scene
    ? scene.options.flatMap(({ refusal }, option) => (refusal ? [] : [{ type: 'choose', option } as const]))
    : nodes.flatMap(({ state, id }) => (state === 'open' ? [{ type: 'jump', node: id } as const] : []));
}

export const randomNavigator: Navigator = (view, luck) => luck.pick(openMoves(view));

function nodeWorth(view: RunView, { kind, hazard }: NodeView): number {
  const risk = hullWorth(view) * (hazard ? 1.3 : 1);
  const missing = view.rocket.maxHull - view.rocket.hull;
  const worths = {
    start: 0,
    boss: 0,
    battle: 70 - 10 * risk,
    elite: 120 - 24 * risk,
    derelict: 12 * view.officers.length,
    event: 25,
    shop: Math.min(view.scrap, 150) / 2,
    dock: Math.max(45, Math.min(missing, 35) * hullWorth(view)),
  };
  return worths[kind];
}

/** The node's worth, with that of the best route on from it. */
function routeWorth(view: RunView, node: NodeView): number {
  const onward = view.nodes.filter(({ id }) => node.next.includes(id));
  return nodeWorth(view, node) + Math.max(0, ...onward.map((next) => routeWorth(view, next)));
}

interface Judgement {
  readonly node: (view: RunView, node: NodeView) => number;
  /** How often it expects to win a boarding with a fit crew. */
  readonly skill: number;
}

function judging(content: RunContent, { node: judgeNode, skill }: Judgement): Navigator {
  const schoolOf: SchoolOf = (key) => content.modules.get(key).school;

  function judgeOption(view: RunView, { options, scene }: SceneView, index: number): number {
    const option = options[index];
    if (!option) return NaN;
    const isBoarding = scene.kind === 'hulk' && option.role === 'take';
    return (
      optionWorth(view, option, schoolOf) + (isBoarding ? raidWorth(view, scene.raid, schoolOf, skill) : 0)
    );
  }

  return (view, luck) => {
    const moves = openMoves(view);
    const worthOf = (move: RunCommand): number => {
      if (move.type === 'choose' && view.scene) return judgeOption(view, view.scene, move.option);
      const node = view.nodes.find(({ id }) => move.type === 'jump' && id === move.node);
      return node ? judgeNode(view, node) : NaN;
    };
    return best(moves, worthOf) ?? luck.pick(moves);
  };
}

/** Takes the best thing that is one jump or one choice away. */
export function greedyNavigator(content: RunContent): Navigator {
  return judging(content, { node: nodeWorth, skill: 0.9 });
}

/** Weighs whole routes to the boss. */
export function plannerNavigator(content: RunContent): Navigator {
  return judging(content, { node: routeWorth, skill: 0.97 });
}
