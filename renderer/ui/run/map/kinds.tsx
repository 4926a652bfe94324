import type { JSX } from 'preact';
import type { NodeKind } from '../../../../shared/run/model/components.ts';
import { mapPicture } from '../../../art/lookup.ts';

interface KindWords {
  readonly name: string;
  readonly text: string;
  readonly colour: string;
}

export const NODE_WORDS: Readonly<Record<NodeKind, KindWords>> = {
  start: { name: 'Entry', text: 'Where you came into the sector.', colour: '#9aabcb' },
  battle: { name: 'Battle', text: 'Pirates, and a choice of rewards if you win.', colour: '#ff7c8b' },
  elite: { name: 'Elite', text: 'A harder battle, for a rare module.', colour: '#ffa25e' },
  derelict: {
    name: 'Derelict',
    text: 'A deck fight for your officers, if you choose to board.',
    colour: '#e2cbbd',
  },
  event: {
    name: 'Event',
    text: 'Something is out there. You see the odds before you choose.',
    colour: '#7db8ff',
  },
  shop: {
    name: 'Shop',
    text: 'Spend scrap on modules, upgrades, drones, weapons and repairs.',
    colour: '#ffd166',
  },
  dock: {
    name: 'Dock',
    text: 'One free job: repair the Rocket, rest the crew, or upgrade a drone.',
    colour: '#6df0c2',
  },
  boss: { name: 'Boss', text: 'It bars the way out of the sector.', colour: '#ff7c8b' },
};

export function NodeBadge({ kind }: { kind: NodeKind }): JSX.Element {
  return <img class="node-badge" src={mapPicture(kind).url} alt="" />;
}
