import type { JSX } from 'preact';
import { MOST_MODULES } from '../../../shared/run/model/components.ts';
import type { RunView } from '../../../shared/run/view/types.ts';
import { modulePicture } from '../../art/lookup.ts';

export type ModuleView = RunView['modules'][number];

/** Every slot of the Rocket, with nothing for one that is empty. */
export function slotsOf({ modules }: RunView): (ModuleView | undefined)[] {
  return Array.from({ length: MOST_MODULES }, (_, index) => modules[index]);
}

export function ModuleArt({ module }: { module: string }): JSX.Element {
  return <img class="module-art" src={modulePicture(module).url} alt="" />;
}
