import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { DeckEvent } from '../../../shared/deck/model/events.ts';
import { classes } from '../kit/units.ts';
import { useControls } from './context.ts';
import { pinnedAt } from './pin.ts';
import './scrollers.css';

const MOST_AT_ONCE = 16;
/** Successive numbers lean different ways, so that a burst can be read. */
const LEANS = [-1, 1, -0.3, 1.6, -1.6, 0.4];

type Scroller = Extract<DeckEvent, { type: 'scroller' }> & { readonly serial: number };

/** The numbers and words that float off whoever is hit or healed. */
export function Scrollers(): JSX.Element {
  const { director } = useControls();
  const live = useSignal<readonly Scroller[]>([]);
  useLayoutEffect(() => {
    let serial = 0;
    return director.listen((event) => {
      if (event.type !== 'scroller' || live.value.length >= MOST_AT_ONCE || !director.camera.shows(event.at))
        return;
      live.value = [...live.value, { ...event, serial: serial++ }];
    });
  }, [director]);
  return (
    <div class={classes('scrollers', director.isPaused.value && 'frozen')} aria-hidden="true">
      {live.value.map((scroller) => (
        <b
          key={scroller.serial}
          class={scroller.style}
          style={{ ...pinnedAt(scroller.at), '--lean': LEANS[scroller.serial % LEANS.length] }}
          onAnimationEnd={() => (live.value = live.value.filter((other) => other !== scroller))}
        >
          {scroller.text}
        </b>
      ))}
    </div>
  );
}
