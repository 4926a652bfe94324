import type { Game } from '../../director/game.ts';
import type { MenuEntry } from '../kit/menu-list.tsx';

/** Continue, for the game that was played last, and one more entry if the other kind is in progress too. */
export function resumeEntries({ campaign, skirmish }: Game): MenuEntry[] {
  const games: (MenuEntry & { savedAt: number })[] = [];
  const voyage = campaign.inProgress.value;
  if (voyage) {
    const { sector, rocket } = voyage.run.view();
    // The run learns the hull only when a battle is over.
    const state = voyage.run.fight ? 'In a fight' : `Hull ${rocket.hull}`;
    const note = voyage.run.record ? 'The last report' : `Sector ${sector.number} · ${state}`;
    games.push({ label: 'Resume run', note, savedAt: voyage.savedAt, onPress: () => campaign.resume() });
  }
  const fight = skirmish.inProgress.value;
  if (fight)
    games.push({ label: 'Resume skirmish', savedAt: skirmish.savedAt, onPress: () => skirmish.resume() });
  const [latest, ...others] = games.sort((a, b) => b.savedAt - a.savedAt);
  return [{ label: 'Continue', note: latest && (latest.note ?? fight), onPress: latest?.onPress }, ...others];
}
