import type { Point } from '../../../shared/core/geometry.ts';
import type { DeckEvent } from '../../../shared/deck/model/events.ts';
import type { DeckOutcome } from '../../../shared/deck/model/keys.ts';
import { seconds } from '../../../shared/deck/model/time.ts';
import type { DeckView, UnitView } from '../../../shared/deck/view/types.ts';
import type { EntityId } from '../../../shared/ecs/entity.ts';
import type { DeckCamera } from '../../director/deck/camera.ts';
import type { DeckDirector } from '../../director/deck/director.ts';
import type { EffectName } from '../effects/index.ts';
import { panAt, soundChanges, type Cue, type Speaker } from './cue.ts';

/** An effect, and where it comes from. With no place, it is news for the player wherever they look. */
type Noise = readonly [effect: EffectName, place?: Point];

const OFF_SCREEN_GAIN = 0.35;
const ALARM_WARNING = seconds(5);
const OUTCOMES: Readonly<Record<DeckOutcome, EffectName>> = {
  victory: 'victory',
  defeat: 'defeat',
  withdrew: 'retreat',
};
/** Any other has the general sound of a skill. */
const SKILLS: Readonly<Record<string, EffectName>> = {
  shieldWall: 'shield',
  patchUp: 'repair',
  autogun: 'deploy',
};

function noiseOf(event: DeckEvent, view: DeckView): Noise | undefined {
  const inSight = (unit: EntityId): UnitView | undefined => view.units.find(({ id }) => id === unit);
  const from = (unit: EntityId, effect: EffectName): Noise | undefined => {
    const place = inSight(unit);
    return place && [effect, place];
  };
  switch (event.type) {
    case 'beam': {
      const isPistol = event.style === 'bolt' && inSight(event.source)?.weapon === 'pistol';
      return [isPistol ? 'pistol' : `beam.${event.style}`, event.from];
    }
    case 'scroller':
      return event.style === 'blocked' ? ['ricochet', event.at] : undefined;
    case 'hit':
      return from(event.target, 'hit');
    case 'blast':
      return [`blast.${event.style}`, event.at];
    case 'died':
      return ['fall', event.at];
    case 'downed':
      return ['officerDown'];
    case 'revived':
      return ['repair'];
    case 'ported':
      return ['teleport', event.from];
    case 'noticed':
      return from(event.unit, 'noticed');
    case 'skill':
      return [SKILLS[event.skill] ?? 'skill', event.at];
    case 'orderDropped':
      return ['refusal'];
    case 'jobDone':
      return view.objective.mission === 'peace' ? undefined : from(event.unit, 'jobDone');
    case 'door':
      return [`door.${event.state}`, event.at];
    case 'reinforcements':
      return ['alarm'];
    case 'stationWrecked':
      return ['crippling'];
    case 'prizeTaken':
      return ['reward'];
    case 'objective':
      return [event.state === 'done' ? 'objectiveDone' : 'objectiveFailed'];
    case 'ended':
      return undefined;
  }
}

/** What has no event. The ending is here because a fight that is resolved unwatched drops its events. */
function noisesBetween(before: DeckView, after: DeckView): Noise[] {
  if (after === before) return [];
  if (after.outcome) return before.outcome ? [] : [[OUTCOMES[after.outcome]]];
  // Only a command changes the view without a tick.
  if (after.tick === before.tick) return [['order']];
  const isNear = ({ alarm }: DeckView): boolean => alarm !== null && alarm.left <= ALARM_WARNING;
  const lobs = after.telegraphs
    .filter(({ id, style }) => style === 'grenade' && !before.telegraphs.some((old) => old.id === id))
    .map(({ from }): Noise => ['lob', from]);
  return isNear(after) && !isNear(before) ? [['alarmNear'], ...lobs] : lobs;
}

function cueOf([effect, place]: Noise, camera: DeckCamera): Cue {
  if (!place) return { effect };
  const pan = panAt(camera.offsetOf(place).x, camera.window.width);
  return { effect, pan, gain: camera.shows(place) ? 1 : OFF_SCREEN_GAIN };
}

/** Gives the function that stops it. */
export function soundDeck(deck: DeckDirector, speaker: Speaker): () => void {
  const stops = [
    deck.listen((event, view) => {
      const noise = noiseOf(event, view);
      if (noise) speaker.play([cueOf(noise, deck.camera)]);
    }),
    soundChanges(deck.moment, speaker, (before, after) =>
      deck.isResolving.peek() && !after.view.outcome
        ? []
        : noisesBetween(before.view, after.view).map((noise) => cueOf(noise, deck.camera)),
    ),
    soundChanges(deck.isPaused, speaker, (_, isPaused) => [{ effect: isPaused ? 'pause' : 'resume' }]),
    soundChanges(deck.attention.selected, speaker, () => [{ effect: 'select' }]),
  ];
  return () => stops.forEach((stop) => stop());
}
