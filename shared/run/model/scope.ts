import { itemAt } from '../../core/lists.ts';
import { Random } from '../../core/random.ts';
import type { Entity } from '../../ecs/entity.ts';
import type { World } from '../../ecs/world.ts';
import { Agenda, Voyage } from './components.ts';
import type { Level, RunContent, Sector } from './content.ts';
import type { Scene } from './scene.ts';

/** What every rule of the run is handed. All state is in `world`. */
export interface RunScope {
  readonly world: World;
  readonly root: Entity;
  readonly content: RunContent;
}

/** Each has its own luck, so that what one draws never shifts another. */
type Stream = 'map' | 'crew' | 'rewards' | 'events' | 'decks' | 'fights' | 'remarks';

export function luck({ root }: RunScope, stream: Stream): Random {
  const { seed, draws } = root.edit(Voyage);
  draws[stream] = (draws[stream] ?? 0) + 1;
  return Random.seeded(seed, `${stream} ${draws[stream]}`);
}

export function sectorOf({ root, content }: RunScope): Sector {
  return itemAt(content.sectors, root.get(Voyage).sector);
}

export function isLastSector({ root, content }: RunScope): boolean {
  return root.get(Voyage).sector === content.sectors.length - 1;
}

export function levelOf({ root, content }: RunScope): Level {
  return content.levels.get(root.get(Voyage).level);
}

export function currentScene({ root }: RunScope): Scene | undefined {
  return root.get(Agenda).scenes[0];
}

/** Whether boarders have stopped a battle that is still to be finished. */
export function isMidBattle({ root }: RunScope): boolean {
  return root.get(Agenda).scenes.some((scene) => scene.kind === 'battle' && scene.hasBeenBoarded);
}

/** Puts scenes ahead of all that are waiting. */
export function cue({ root }: RunScope, ...scenes: Scene[]): void {
  root.set(Agenda, { scenes: [...scenes, ...root.get(Agenda).scenes] });
}

/** Takes down the scene that is on show. */
export function endScene({ root }: RunScope): void {
  root.edit(Agenda).scenes.shift();
}
