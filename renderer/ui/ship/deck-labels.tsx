import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { UnitView } from '../../../shared/deck/view/types.ts';
import type { DeckDirector } from '../../director/deck/director.ts';
import { LAYOUT } from '../../director/layout.ts';
import { spreadLabels } from '../deck/label-layout.ts';
import { headroomOf, pinnedAt, tiles, usePinToUnit } from '../deck/pin.ts';
import { traitGlyph } from '../guide/glyphs.ts';
import { Icon } from '../kit/icon.tsx';
import { classes, rem } from '../kit/units.ts';
import { useRun } from '../run/context.ts';
import './deck-labels.css';

/** The part of the frame that the status bar and the cards leave to the deck, in layout pixels. */
const BERTH = { middle: 262, width: 1040, height: 330 } as const;

function NameTag(props: { deck: DeckDirector; unit: UnitView; text: string; lift: number }): JSX.Element {
  const { deck, unit, text, lift } = props;
  return (
    <b
      ref={usePinToUnit(deck, unit.id)}
      class="activity"
      style={{ '--headroom': tiles(headroomOf(deck, unit)), '--lift': rem(lift) }}
    >
      {text}
    </b>
  );
}

/** Frames the Rocket's deck, and says where its stations are and what each officer is doing. */
export function DeckLabels({ deck }: { deck: DeckDirector }): JSX.Element {
  const { stations } = useRun();
  const { units, stations: sites } = deck.view.value;
  const { x, y, pitch } = deck.camera.framing.value;

  useLayoutEffect(() => {
    const { width, height } = deck.vessel.plan;
    const fit = Math.min(BERTH.width / width, BERTH.height / height);
    deck.camera.fix({
      x: (width - 1) / 2,
      y: (height - 1) / 2 + (LAYOUT.height / 2 - BERTH.middle) / fit,
      pitch: fit,
    });
  }, [deck]);

  const tags = units.map((unit) => ({
    unit,
    text: `${unit.name} · ${unit.activity}`,
    x: unit.x * pitch,
    y: (unit.y - headroomOf(deck, unit)) * pitch,
  }));
  return (
    <div
      class="deck-world ship-deck"
      style={{ '--tile': rem(pitch), translate: `${rem(-x * pitch)} ${rem(-y * pitch)}` }}
      aria-hidden="true"
    >
      {sites.map((site) => (
        <span
          key={site.key}
          class={classes(
            'station-pin',
            stations.some(({ key, trouble }) => key === site.key && trouble) && 'off',
          )}
          style={pinnedAt(site)}
        >
          <Icon icon={traitGlyph(site.key).icon} />
        </span>
      ))}
      {spreadLabels(tags).map(({ label: { unit, text }, lift }) => (
        <NameTag key={unit.id} deck={deck} unit={unit} text={text} lift={lift} />
      ))}
    </div>
  );
}
