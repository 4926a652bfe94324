import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { STATION_PLACES } from '../../../shared/deck/jobs/stations.ts';
import type { UnitView } from '../../../shared/deck/view/types.ts';
import type { StationView } from '../../../shared/run/view/types.ts';
import type { DeckDirector } from '../../director/deck/director.ts';
import { LAYOUT } from '../../director/layout.ts';
import { spreadLabels } from '../deck/label-layout.ts';
import { covering, headroomOf, tiles, usePinToUnit } from '../deck/pin.ts';
import { traitGlyph } from '../guide/glyphs.ts';
import { Icon } from '../kit/icon.tsx';
import { classes, rem } from '../kit/units.ts';
import { useRun } from '../run/context.ts';
import { Face } from '../run/face.tsx';
import './deck-labels.css';

/** The middle and size of the room that the status bar and the cards leave to the deck, in layout pixels. */
const BERTH = { x: 690, y: 276, width: 1040, height: 384 } as const;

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

function StationSign({ deck, station }: { deck: DeckDirector; station: StationView }): JSX.Element | null {
  const room = deck.vessel.plan.rooms.find(({ kind }) => kind === STATION_PLACES[station.key].room);
  const officer = useRun().officers.find(({ id }) => id === station.officer);
  if (!room) return null;
  return (
    <div class="station-room" style={covering(room)}>
      <h3 class={classes('row', station.trouble && 'off')}>
        <Icon icon={traitGlyph(station.key).icon} />
        {station.name}
        {officer && <Face name={officer.name} kind={officer.class.key} />}
      </h3>
    </div>
  );
}

/** Frames the Rocket's deck, and says where its stations are and what each officer is doing. */
export function DeckLabels({ deck }: { deck: DeckDirector }): JSX.Element {
  const { stations } = useRun();
  const { units } = deck.view.value;
  const { x, y, pitch } = deck.camera.framing.value;

  useLayoutEffect(() => {
    const { width, height } = deck.vessel.plan;
    const fit = Math.min(BERTH.width / width, BERTH.height / height);
    deck.camera.fix({
      x: (width - 1) / 2 + (LAYOUT.width / 2 - BERTH.x) / fit,
      y: (height - 1) / 2 + (LAYOUT.height / 2 - BERTH.y) / fit,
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
      {stations.map((station) => (
        <StationSign key={station.key} deck={deck} station={station} />
      ))}
      {spreadLabels(tags).map(({ label: { unit, text }, lift }) => (
        <NameTag key={unit.id} deck={deck} unit={unit} text={text} lift={lift} />
      ))}
    </div>
  );
}
