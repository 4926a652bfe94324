import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { QUANTUM_EFFECTS } from '../../../shared/battle/combat/quantum.ts';
import { REACTIONS } from '../../../shared/battle/combat/reactions.ts';
import { ELEMENT_KEYS, ELEMENTS } from '../../../shared/battle/model/elements.ts';
import { PALETTE } from '../../art/palette.ts';
import { Button } from '../kit/buttons.tsx';
import { Choice } from '../kit/choice.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { DECK_TERMS, POSTURE_TERMS } from './deck-terms.ts';
import { BASICS, STATUS_TERMS, type Term } from './glossary.ts';
import { elementGlyph } from './glyphs.ts';
import './guide.css';
import { Definition, RichText } from './terms.tsx';

function TermGrid({ terms }: { terms: readonly Term[] }): JSX.Element {
  return (
    <div class="guide-grid">
      {terms.map((term) => (
        <Definition key={term.name} term={term} />
      ))}
    </div>
  );
}

function Elements(): JSX.Element {
  const quantum = Object.values(QUANTUM_EFFECTS).map((effect) => ({
    ...effect,
    glyph: elementGlyph('quantum'),
  }));
  return (
    <>
      <ul class="guide-elements">
        {ELEMENT_KEYS.map((key) => (
          <li key={key} style={{ '--tone': PALETTE[key] }}>
            <Icon {...elementGlyph(key)} />
            <h2>{ELEMENTS[key].name}</h2>
            <span class="caption">Power {ELEMENTS[key].power}</span>
            <p>
              <RichText text={ELEMENTS[key].effect} />
            </p>
            <em>{ELEMENTS[key].fiction}</em>
          </li>
        ))}
      </ul>
      <TermGrid terms={quantum} />
    </>
  );
}

function Reactions(): JSX.Element {
  return (
    <>
      <p class="guide-lead">
        <RichText text={BASICS.reaction.text} /> The order does not matter.
      </p>
      <ul class="guide-reactions">
        {REACTIONS.map(({ name, pair: [first, second], text }) => (
          <li key={name}>
            <div class="row">
              <Icon {...elementGlyph(first)} />+<Icon {...elementGlyph(second)} />
            </div>
            <h2>{name}</h2>
            <span class="caption">
              {ELEMENTS[first].name} and {ELEMENTS[second].name}
            </span>
            <p>
              <RichText text={text} />
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

function Basics(): JSX.Element {
  return (
    <>
      <p class="guide-lead">
        Each turn you perform up to three abilities, one for each ship. Pick a ship, then an ability, then a
        target. Beat the enemy before it destroys the Main Rocket.
      </p>
      <TermGrid terms={Object.values(BASICS)} />
    </>
  );
}

function Decks(): JSX.Element {
  const { select, order, camera, ...rules } = DECK_TERMS;
  return (
    <>
      <p class="guide-lead">
        Crews fight in real time. Pause whenever you like: orders can be given while the fight stands still.
      </p>
      <TermGrid terms={[select, order, camera, ...POSTURE_TERMS, ...Object.values(rules)]} />
    </>
  );
}

const PAGES = {
  Elements,
  Reactions,
  Statuses: () => <TermGrid terms={STATUS_TERMS} />,
  Basics,
  Decks,
} as const;
type PageName = keyof typeof PAGES;
const TABS = (Object.keys(PAGES) as PageName[]).map((name) => [name, name] as const);

/** The rules in brief, drawn from the same tables that the rules run on. */
export function Guide({
  opensAt = 'Elements',
  onClose,
}: {
  opensAt?: PageName;
  onClose: () => void;
}): JSX.Element {
  const page = useSignal(opensAt);
  const Page = PAGES[page.value];
  return (
    <Dialog label="Field guide" class="guide" onBack={onClose} shortcuts={{ guide: onClose }}>
      <header class="row">
        <h1>Field guide</h1>
        <Choice label="Page" options={TABS} value={page.value} onChange={(name) => (page.value = name)} />
      </header>
      <div class="guide-page">
        <Page />
      </div>
      <footer class="row">
        <Button label="Close" shortcut="back" onPress={onClose} isDefault />
      </footer>
    </Dialog>
  );
}
