import type { IconName } from '../../art/icons.ts';

const COLOURS: Readonly<Record<string, string>> = {
  gunner: '#ff9a4d',
  bulwark: '#6fb4ff',
  medic: '#6df0c2',
  engineer: '#ffd166',
};

const SKILL_ICONS: Readonly<Record<string, IconName>> = {
  overcharge: 'burst',
  shieldWall: 'shieldWall',
  patchUp: 'heal',
  autogun: 'autogun',
};

/** The colour of an officer's class. Everyone else has the enemy's. */
export function colourOf(kind: string): string {
  return COLOURS[kind] ?? 'var(--enemy)';
}

export function skillIcon(skill: string): IconName {
  return SKILL_ICONS[skill] ?? 'buff';
}
