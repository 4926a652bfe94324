import * as events from '../../renderer/art/events/index.ts';
import { figures, portraits } from '../../renderer/art/figures/index.ts';
import { ICONS } from '../../renderer/art/icons.ts';
import { moduleArt } from '../../renderer/art/modules/index.ts';
import * as ships from '../../renderer/art/ships/index.ts';
import { skies } from '../../renderer/art/skies/index.ts';
import { weaponCards } from '../../renderer/art/weapons/cards.ts';
import { ENCOUNTERS } from '../../shared/content/battle/encounters.ts';
import { ACHIEVEMENTS } from '../../shared/content/run/achievements.ts';
import { RUN_CONTENT } from '../../shared/content/run/content.ts';
import type { RunContent } from '../../shared/run/model/content.ts';
import type { Achievement } from '../../shared/run/profile.ts';

const ART = {
  ship: ships,
  module: moduleArt,
  event: events,
  sky: skies,
  icon: ICONS,
  figure: figures,
  portrait: portraits,
  weapon: weaponCards,
};

export type ArtKind = keyof typeof ART;

/** All that the content check looks at. */
export interface Inventory extends RunContent {
  readonly achievements: readonly Achievement[];
  /** The keys of the encounters that Skirmish offers, which no run need reach. */
  readonly skirmishes: readonly string[];
  /** The drawings of each kind, by key. */
  readonly art: Readonly<Record<ArtKind, object>>;
}

export const GAME: Inventory = {
  ...RUN_CONTENT,
  achievements: ACHIEVEMENTS,
  skirmishes: ENCOUNTERS.all.map(({ key }) => key),
  art: ART,
};
