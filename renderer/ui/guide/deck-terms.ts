import { BINDINGS } from '../../input/bindings.ts';
import type { PostureKey } from '../../input/deck/controls.ts';
import type { Term } from './glossary.ts';

export const POSTURE_TERMS: readonly (Term & { readonly key: PostureKey })[] = [
  {
    key: 'hold',
    name: 'Hold',
    text: 'They fire, but walk only when you send them, and hold where they arrive.',
    glyph: { icon: 'hold', colour: 'selection' },
  },
  {
    key: 'standGround',
    name: 'Stand ground',
    text: 'They never flee, however badly they are hurt.',
    glyph: { icon: 'ground', colour: 'selection' },
  },
  {
    key: 'holdFire',
    name: 'Hold fire',
    text: 'They shoot only at your order, or at whoever shoots first.',
    glyph: { icon: 'pass', colour: 'selection' },
  },
];

export const DECK_TERMS = {
  select: {
    name: 'Select',
    text: `Click an officer, drag a box, or press a number. Shift adds, and ${BINDINGS.selectAll.label} takes all.`,
    glyph: { icon: 'spread', colour: 'selection' },
  },
  order: {
    name: 'Give orders',
    text: 'Right-click to move, attack or use. Shift queues. On a keyboard, the arrows pick a target and Enter acts.',
    glyph: { icon: 'move', colour: 'selection' },
  },
  camera: {
    name: 'Look around',
    text: 'Pan with W, A, S and D, a right drag or the window’s edge. Zoom with the wheel.',
    glyph: { icon: 'aim', colour: 'selection' },
  },
  cover: {
    name: 'Cover',
    text: 'A crate protects from shots that cross it, and from no others. Step out of any red circle.',
    glyph: { icon: 'shield', colour: 'ally' },
  },
  downed: {
    name: 'Downed',
    text: 'An officer with no health left can be revived by another, and comes home injured.',
    glyph: { icon: 'injury', colour: 'enemy' },
  },
  doors: {
    name: 'Doors',
    text: 'Seal one to keep the crew out. A locked one has to be cut.',
    glyph: { icon: 'door', colour: 'kinetic' },
  },
  alarm: {
    name: 'Alarm',
    text: 'It jumps when you are seen. Each time that it runs out, reinforcements come.',
    glyph: { icon: 'alarm', colour: 'enemy' },
  },
  prize: {
    name: 'Prize',
    text: 'A chest in the armoury. It is not needed to win, and officers left to themselves never take it.',
    glyph: { icon: 'loot', colour: 'quantum' },
  },
  leaving: {
    name: 'Leaving',
    text: 'It takes an officer at the pod, or a cleared ship. Those in rooms with an enemy are lost.',
    glyph: { icon: 'exit', colour: 'kinetic' },
  },
} as const satisfies Record<string, Term>;
