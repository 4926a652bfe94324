import type { JSX } from 'preact';
import { traitGlyph } from '../../guide/glyphs.ts';
import { useRun } from '../context.ts';
import { Entry } from '../facts.tsx';
import { Footer } from '../footer.tsx';
import { WayOn } from './option.tsx';
import './sector.css';
import { Story, type SceneProps } from './story.tsx';

export function SectorScene({ view }: SceneProps): JSX.Element {
  const { sector, nodes } = useRun();
  const fight = nodes.find(({ kind }) => kind === 'boss')?.fight;
  const condition = fight?.condition;
  return (
    <>
      <div class="frame arrival">
        <Story view={view} caption={`Entering sector ${sector.number}`} />
        {fight?.boss && (
          <section class="arrival-boss panel" aria-label="Boss">
            <span class="caption">At the far end waits</span>
            <h2>{fight.boss.name}</h2>
            <p>{fight.brief}</p>
            {condition && (
              <Entry
                name={condition.name}
                text={condition.text}
                glyph={{ ...traitGlyph(condition.key), colour: 'enemy' }}
              />
            )}
          </section>
        )}
      </div>
      <Footer>
        <WayOn options={view.options} />
      </Footer>
    </>
  );
}
