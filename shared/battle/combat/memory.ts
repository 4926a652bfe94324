import type { Entity } from '../../ecs/entity.ts';
import { Memory } from '../model/components.ts';

// A trait keeps its counts on its bearer, so that they are saved, undone and previewed with everything else.

export function recall(bearer: Entity, name: string): number {
  return bearer.find(Memory)?.counts[name] ?? 0;
}

export function remember(bearer: Entity, name: string, value: number): void {
  bearer.set(Memory, { counts: { ...bearer.find(Memory)?.counts, [name]: value } });
}
