import type { CharacterEvent } from '../../../shared/battle/model/events.ts';
import type { Outcome, StatusKey } from '../../../shared/battle/model/keys.ts';
import type { CharacterView } from '../../../shared/battle/view/types.ts';
import type { Frame } from '../../../shared/battle/watched-battle.ts';
import { holdOf } from '../../director/battle/beats.ts';
import type { BattleDirector } from '../../director/battle/director.ts';
import { onField, spotOf } from '../../director/battle/formation.ts';
import type { Audience } from '../../director/battle/playback.ts';
import { LAYOUT } from '../../director/layout.ts';
import type { EffectName } from '../effects/index.ts';
import { panAt, soundChanges, type Cue, type Speaker } from './cue.ts';

type EventOf<Type> = Extract<CharacterEvent, { type: Type }>;

/** How far into a wind-up the shot leaves. */
const SHOT_AT = 0.4;

const STATUSES: Readonly<Record<StatusKey, EffectName>> = {
  scrambled: 'status.bane',
  burning: 'status.fire',
  exposed: 'status.bane',
  ionised: 'status.static',
  stunned: 'shutDown',
  hacked: 'status.hack',
  turned: 'status.hack',
  hardened: 'status.boon',
  weakened: 'status.bane',
  overcharged: 'status.boon',
  lockedOn: 'status.boon',
  enraged: 'status.boon',
  phased: 'status.phase',
  battery: 'status.boon',
  fleeing: 'status.phase',
};

const OUTCOMES: Readonly<Record<Outcome, EffectName>> = {
  victory: 'victory',
  defeat: 'defeat',
  fled: 'retreat',
  failed: 'retreat',
};

const ALWAYS_ALIKE = {
  repaired: 'repair',
  shielded: 'shield',
  charged: 'charge',
  shieldLost: 'shieldLost',
  statusEnded: 'statusEnded',
  statusResisted: 'statusResisted',
  attuned: 'attune',
  imbined: 'attune',
  intentChosen: null,
  intentChanged: null,
  intentRedirected: 'intentMoved',
  intentLost: 'intentLost',
  passed: 'pass',
  refreshed: 'status.boon',
  triggered: 'trait',
  crippled: 'crippling',
  shutDown: 'shutDown',
  surrendered: 'surrender',
  landed: 'breach',
  escaped: 'escape',
} as const satisfies Partial<Record<CharacterEvent['type'], EffectName | null>>;

function abilityCues(event: EventOf<'ability'>, speed: number): Cue[] {
  const impact = holdOf(event) / 1000 / speed;
  const cues: Cue[] = [{ effect: `windUp.${event.motion}`, rate: speed }];
  if (event.kind === 'attack')
    cues.push({ effect: `shot.${event.element ?? 'plain'}`, delay: impact * SHOT_AT });
  if (event.motion === 'nova') cues.push({ effect: 'ultimate', delay: impact });
  if (event.missed) cues.push({ effect: 'miss', delay: impact });
  return cues;
}

function effectOf(
  event: Exclude<CharacterEvent, { type: 'ability' }>,
  who: CharacterView,
): EffectName | null {
  switch (event.type) {
    case 'damaged':
      if (event.absorbed === event.amount) return 'absorbed';
      return event.cause === 'burn' ? 'scorch' : `impact.${event.element ?? 'plain'}`;
    case 'statusGained':
      return STATUSES[event.status];
    case 'reaction':
      return `reaction.${event.reaction}`;
    case 'quantum':
      return `quantum.${event.effect}`;
    case 'arrived':
      return who.role === 'Boss' ? 'bossArrival' : 'arrival';
    case 'destroyed':
      return who.size === 'flagship' ? 'greatDestruction' : 'destruction';
    default:
      return ALWAYS_ALIKE[event.type];
  }
}

function battleCues({ event, view }: Frame, speed: number): Cue[] {
  if (event.type === 'turn') return [{ effect: `turn.${event.team}` }];
  const who = 'who' in event && view.characters.find(({ id }) => id === event.who);
  if (!who) return [];
  const pan = panAt(spotOf(who, view).x - LAYOUT.width / 2, LAYOUT.width);
  if (event.type === 'ability') return abilityCues(event, speed).map((cue) => ({ ...cue, pan }));
  const effect = effectOf(event, who);
  return effect ? [{ effect, pan }] : [];
}

/** Gives the function that stops it. */
export function soundBattle({ playback, speed }: BattleDirector, speaker: Speaker): () => void {
  const audience: Audience = {
    show: (frame) => speaker.play(battleCues(frame, speed.peek()), audience),
    cut: () => speaker.cut(audience),
  };
  // A boss that is there from the start has no event to arrive by.
  if (onField(playback.view.peek()).some(({ role }) => role === 'Boss'))
    speaker.play([{ effect: 'bossArrival' }]);
  const dismiss = playback.admit(audience);
  // The ending follows the view, so that it is heard even when its event is skipped.
  const stopWatching = soundChanges(playback.view, speaker, (before, { outcome }) =>
    outcome && !before.outcome ? [{ effect: OUTCOMES[outcome] }] : [],
  );
  return () => {
    dismiss();
    stopWatching();
  };
}
