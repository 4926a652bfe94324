import { Chronicle, Drone, DRONES, Officer, OFFICERS, Remark } from './model/components.ts';
import type { Occasion } from './model/content.ts';
import { luck, type RunScope } from './model/scope.ts';

export const DEEDS = [
  'jumps',
  'battles',
  'bosses',
  'boardings',
  'prizes',
  'defences',
  'reactions',
  'spared',
] as const;
export type Deed = (typeof DEEDS)[number];

export type CodexKind = 'ship' | 'module' | 'event' | 'fighter';

export function tally({ root }: RunScope, deed: Deed, times = 1): void {
  const { deeds } = root.edit(Chronicle);
  deeds[deed] = (deeds[deed] ?? 0) + times;
}

export function blame({ root }: RunScope, culprit: string, hull: number): void {
  const { damage } = root.edit(Chronicle);
  damage[culprit] = (damage[culprit] ?? 0) + hull;
}

export function codexEntry(kind: CodexKind, key: string): string {
  return `${kind}:${key}`;
}

export function hasMet({ root }: RunScope, kind: CodexKind, key: string): boolean {
  return root.get(Chronicle).met.includes(codexEntry(kind, key));
}

export function meet(scope: RunScope, kind: CodexKind, keys: readonly string[]): void {
  for (const key of keys)
    if (!hasMet(scope, kind, key)) scope.root.edit(Chronicle).met.push(codexEntry(kind, key));
}

/** Has one of those aboard say something, if any of them has a line for the occasion. */
export function remarkOn(scope: RunScope, occasion: Occasion): void {
  const { world, root, content } = scope;
  const lines = [...world.select(DRONES), ...world.select(OFFICERS)].flatMap((one) => {
    const voice = one.find(Drone)?.key ?? one.get(Officer).class;
    return (content.remarks[voice]?.[occasion] ?? []).map((line) => ({ speaker: one.id, line }));
  });
  if (lines.length > 0) root.set(Remark, luck(scope, 'remarks').pick(lines));
}
