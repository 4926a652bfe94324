import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Prospect } from '../../../shared/battle/foresight/preview.ts';
import type { Element } from '../../../shared/battle/model/elements.ts';
import { characterIn } from '../../../shared/battle/view/project.ts';
import { BLOW_EFFECTS } from '../../../shared/deck/missions/blows.ts';
import { termsIn } from '../guide/glossary.ts';
import { RichText } from '../guide/terms.tsx';
import { Icon } from '../kit/icon.tsx';
import { ANYWHERE, placeClear } from '../kit/placement.ts';
import { classes } from '../kit/units.ts';
import { useControls } from './context.ts';
import './preview-card.css';

function deckAfter(blow: Element | null): string {
  if (!blow) return 'This blow has no element, so its deck is unchanged.';
  return `${BLOW_EFFECTS[blow].help} ${BLOW_EFFECTS[blow].hazard}`;
}

function Line({ prospect: { topic, text, percent, blow } }: { prospect: Prospect }): JSX.Element {
  const [term] = termsIn(text);
  return (
    <li class={classes(`on-${topic}`, percent < 100 && 'uncertain')}>
      {percent < 100 && <b>{percent}% </b>}
      {topic === 'intent' ? (
        <Icon icon="aim" colour="enemy" />
      ) : (
        term && topic !== 'hull' && <Icon {...term.glyph} />
      )}
      {topic === 'hull' ? text : <RichText text={text} />}
      {topic === 'reaction' && percent === 100 && <span>: {term?.text}</span>}
      {blow !== undefined && <small>If you board it: {deckAfter(blow)}</small>}
    </li>
  );
}

/** The exact result of the use that the player is resting on, with the odds of whatever is rolled. */
export function PreviewCard(): JSX.Element | null {
  const { preview, considered, aimed } = useControls();
  const element = useRef<HTMLDivElement>(null);
  const result = preview.value;
  useLayoutEffect(() => {
    const anchor = document.querySelector('.popup') ?? document.activeElement;
    if (element.current && anchor) void placeClear(element.current, anchor, ANYWHERE);
  }, [result]);
  if (!result) return null;
  const targetFirst = result.prospects.toSorted(
    (a, b) =>
      Number(b.who === considered.value?.target) - Number(a.who === considered.value?.target) ||
      b.percent - a.percent,
  );
  return (
    <div ref={element} class="preview panel" role="status" aria-label="Preview" data-keep-clear="6">
      <span class="caption">{aimed.value?.name ?? 'Result'}</span>
      {result.prospects.length === 0 && <p>Nothing changes.</p>}
      {[...Map.groupBy(targetFirst, ({ who }) => who)].map(([who, prospects]) => (
        <section key={who}>
          <h3>{who === null ? 'Battle' : characterIn(result.likeliest, who).name}</h3>
          <ul>
            {prospects.map((prospect) => (
              <Line key={prospect.text} prospect={prospect} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
