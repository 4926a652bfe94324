import type { JSX } from 'preact';
import { abilityInfoFor, ownerOfAbility } from '../../../../shared/battle/view/showroom.ts';
import type { Change } from '../../../../shared/run/model/change.ts';
import type { RunContent } from '../../../../shared/run/model/content.ts';
import type { ChangeView, OptionView } from '../../../../shared/run/view/types.ts';
import { PALETTE } from '../../../art/palette.ts';
import { termsIn, type Term } from '../../guide/glossary.ts';
import { abilityGlyph } from '../../guide/glyphs.ts';
import { RichText } from '../../guide/terms.tsx';
import { CHANGE_LOOKS } from '../change-looks.ts';
import { ChangePicture } from '../change.tsx';
import { useVoyage } from '../context.ts';
import './offer.css';
import { changesOf, OptionButton, Price } from './option.tsx';

function isRare({ modules }: RunContent, { kind, key }: Change): boolean {
  return kind === 'module' && key !== undefined && modules.get(key).rarity === 'rare';
}

function captionOf(content: RunContent, change: Change): string {
  const { kind, key } = change;
  if (key && kind === 'upgrade') return `${ownerOfAbility(content.battle, key).name} upgrade`;
  return isRare(content, change) ? 'Rare module' : CHANGE_LOOKS[kind].noun;
}

/** What the offer would take the place of, or what else comes with it. */
function backgroundOf({ battle }: RunContent, { kind, key }: Change): Term[] {
  const termFor = (ability: string, lead = ''): Term => {
    const info = abilityInfoFor(battle, ability);
    return { name: lead + info.name, text: info.text, glyph: abilityGlyph(info) };
  };
  if (key && kind === 'upgrade') return [termFor(key, 'Replaces ')];
  return key && kind === 'drone'
    ? battle.characters.get(key).kit.abilities.map((one) => termFor(one.key))
    : [];
}

/** The face of a card: a picture in a pool of light, over its words. */
export function OfferFace({ change, title, text }: ChangeView): JSX.Element {
  const { content } = useVoyage();
  const glow = PALETTE[isRare(content, change) ? 'sun' : (CHANGE_LOOKS[change.kind].colour ?? 'selection')];
  return (
    <div class="offer-face" style={{ '--glow': glow }}>
      <div class="offer-art">
        <ChangePicture change={change} />
      </div>
      <span class="caption">{captionOf(content, change)}</span>
      <h2>{title}</h2>
      <p>
        <RichText text={text} />
      </p>
    </div>
  );
}

/** A choice of one thing, as a card. */
export function Offer({ option }: { option: OptionView }): JSX.Element | null {
  const { content } = useVoyage();
  const [offered] = changesOf(option);
  if (!offered) return null;
  const terms = [...backgroundOf(content, offered.change), ...termsIn(offered.text)];
  return (
    <OptionButton option={option} class="offer option-panel panel" terms={terms}>
      <OfferFace
        {...offered}
        title={option.label === offered.title ? offered.title : `${option.label} ${offered.title}`}
      />
      {option.cost > 0 && <Price cost={option.cost} />}
      {option.refusal && <p class="refusal">{option.refusal}</p>}
    </OptionButton>
  );
}
