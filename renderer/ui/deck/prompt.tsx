import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { DeckView } from '../../../shared/deck/view/types.ts';
import { BINDINGS } from '../../input/bindings.ts';
import type { DeckControls } from '../../input/deck/controls.ts';
import { classes } from '../kit/units.ts';
import { useControls, useView } from './context.ts';
import { announce, MISSION_WORDS } from './words.ts';

const BULLETIN_MS = 4000;

/** The one thing most worth telling the player just now. */
function adviceFor(
  controls: DeckControls,
  { autopilot, squad, objective, alarm, cannotLeave }: DeckView,
): string {
  const { isCommanded, isPaused } = controls.director;
  const { brief } = MISSION_WORDS[objective.mission];
  const skill = controls.aimer.value?.skill;
  const fallen = squad.find(({ downed }) => downed);
  if (!isCommanded) return brief;
  if (autopilot) return 'The officers are fighting by themselves.';
  if (skill) {
    return `Click ${skill.aim === 'ally' ? 'a friend' : 'the floor'} inside the ring for ${skill.name}. ${BINDINGS.back.label} cancels.`;
  }
  if (fallen) return `${fallen.unit.name} is down. Right-click them with another officer to revive them.`;
  if (alarm && objective.state !== 'open') {
    const verdict = objective.state === 'done' ? 'The job is done.' : 'The job has failed.';
    return `${verdict} ${cannotLeave ? 'Get back to the pod.' : 'Leave when you are ready.'}`;
  }
  if (!controls.hasOrdered.value) return `${brief} Right-click to move, attack or use.`;
  return isPaused.value ? `Shift queues orders. ${BINDINGS.pause.label} sets them going.` : brief;
}

/** Advice, which gives way for a moment to news and to refusals. */
export function Prompt(): JSX.Element {
  const controls = useControls();
  const view = useView();
  const bulletin = useSignal<string | undefined>();
  useLayoutEffect(() => {
    let timer: number | undefined;
    function post(text: string | undefined): void {
      clearTimeout(timer);
      bulletin.value = text;
      if (text) timer = window.setTimeout(() => post(undefined), BULLETIN_MS);
    }
    const stops = [
      controls.refusal.subscribe((refusal) => post(refusal?.reason)),
      controls.director.listen((event, after) => {
        const news = announce(event, after);
        if (news || event.type === 'downed') post(news);
      }),
      () => clearTimeout(timer),
    ];
    return () => stops.forEach((stop) => stop());
  }, [controls]);
  return (
    <p class={classes('deck-prompt', bulletin.value && 'bulletin')} role="status">
      {bulletin.value ?? adviceFor(controls, view)}
    </p>
  );
}
