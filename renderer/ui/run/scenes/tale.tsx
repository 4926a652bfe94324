import type { ComponentChildren, JSX } from 'preact';
import type { SceneOf } from '../../../../shared/run/model/scene.ts';
import { eventPicture } from '../../../art/lookup.ts';
import { ChangeLine } from '../change.tsx';
import { Footer } from '../footer.tsx';
import { StoryChoice } from './choice.tsx';
import { WayOn } from './option.tsx';
import { Story, type SceneProps } from './story.tsx';
import './tale.css';

function Tale({ event, children }: { event: string | null; children: ComponentChildren }): JSX.Element {
  return (
    <div class="frame">
      {event && <img class="tale-picture" src={eventPicture(event).url} alt="" />}
      <div class="tale scene-column">{children}</div>
    </div>
  );
}

export function EventScene({ view, event }: SceneProps & SceneOf<'event'>): JSX.Element {
  return (
    <>
      <Tale event={event}>
        <Story view={view} caption="Event" />
        {view.options.map((option) => (
          <StoryChoice key={option.label} option={option} />
        ))}
      </Tale>
      <Footer />
    </>
  );
}

export function TidingsScene({ view, event, changes }: SceneProps & SceneOf<'tidings'>): JSX.Element {
  return (
    <>
      <Tale event={event}>
        <Story view={view} caption="Ship’s log" />
        {changes.length > 0 && (
          <div class="tale-changes panel">
            {changes.map((change, index) => (
              <ChangeLine key={index} {...change} />
            ))}
          </div>
        )}
      </Tale>
      <Footer>
        <WayOn options={view.options} />
      </Footer>
    </>
  );
}
