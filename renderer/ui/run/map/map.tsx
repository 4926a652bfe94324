import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { itemAt } from '../../../../shared/core/lists.ts';
import type { NodeView } from '../../../../shared/run/view/types.ts';
import { explains } from '../../guide/terms.tsx';
import { Button } from '../../kit/buttons.tsx';
import { useDefaultFocus } from '../../kit/hooks.ts';
import { Icon } from '../../kit/icon.tsx';
import { tooltip } from '../../kit/tooltip.tsx';
import { classes, placedAt } from '../../kit/units.ts';
import { useVoyage } from '../context.ts';
import { Footer } from '../footer.tsx';
import { RUN_TERMS } from '../terms.ts';
import { NodeCard } from './card.tsx';
import { PirateFleet } from './fleet.tsx';
import { frontBehind, nextFrontBehind, placeOf, routeBetween } from './geometry.ts';
import { NODE_WORDS, NodeBadge } from './kinds.tsx';
import './map.css';
import { NodeButton } from './node.tsx';
import { Routes } from './routes.tsx';
import { MapShip } from './ship.tsx';

const FLIGHT_MS = 650;
const LEGEND = ['battle', 'elite', 'derelict', 'event', 'shop', 'dock'] as const;

function Legend(): JSX.Element {
  return (
    <ul class="map-legend panel row" aria-label="Legend">
      {LEGEND.map((kind) => (
        <li key={kind} class="row caption" {...tooltip(() => NODE_WORDS[kind].text)}>
          <NodeBadge kind={kind} />
          {NODE_WORDS[kind].name}
        </li>
      ))}
    </ul>
  );
}

function AmbushWarning(): JSX.Element {
  return (
    <p class="map-ambush panel" role="alert" data-keep-clear="4" {...explains(RUN_TERMS.fleet)}>
      <b class="row">
        <Icon icon="alarm" /> Ambush
      </b>
      Wherever you jump, you fight the pirate fleet first.
    </p>
  );
}

export function SectorMap(): JSX.Element {
  const voyage = useVoyage();
  const { nodes, rocket, lead } = voyage.view.value;
  const here = itemAt(
    nodes.filter(({ state }) => state === 'here'),
    0,
  );
  const open = nodes.filter(({ state }) => state === 'open');
  const chosenId = useSignal<number | undefined>();
  const chosen = open.find(({ id }) => id === chosenId.value) ?? itemAt(open, 0);
  const inspected = useSignal<{ node: NodeView; anchor: Element } | undefined>();
  const destination = useSignal<NodeView | undefined>();
  const flight = destination.value;
  const [from, at] = [placeOf(here), placeOf(flight ?? here)];
  const pointedAt = inspected.value?.node;

  function jump(): void {
    destination.value ??= chosen;
  }

  useEffect(() => {
    const landing = flight && setTimeout(() => voyage.command({ type: 'jump', node: flight.id }), FLIGHT_MS);
    return () => clearTimeout(landing);
  }, [flight]);

  return (
    <section
      ref={useDefaultFocus()}
      class={classes('sector-map', flight && 'flying')}
      style={{ '--flight': `${FLIGHT_MS}ms` }}
      aria-label="Map"
      inert={flight !== undefined}
    >
      <div class="frame">
        <PirateFleet
          front={frontBehind(at.x, lead)}
          next={lead > 0 ? nextFrontBehind(from.x, lead) : undefined}
          nodes={nodes.map(placeOf)}
        />
        <svg class="map-chart" viewBox="0 0 1280 720" aria-hidden="true">
          <Routes
            nodes={nodes}
            chosen={chosen}
            eyed={pointedAt?.state === 'open' && !flight ? pointedAt : chosen}
          />
        </svg>
        {nodes
          .filter((node) => node !== here)
          .map((node) => (
            <NodeButton
              key={node.id}
              node={node}
              isChosen={node === chosen}
              onChoose={() => (chosenId.value = node.id)}
              onJump={jump}
              onInspect={(anchor) => {
                if (anchor || inspected.value?.node === node) inspected.value = anchor && { node, anchor };
              }}
            />
          ))}
        <div class="map-here" style={placedAt(from)} data-keep-clear="12">
          <h3 class="map-tag" data-keep-clear="6">
            You are here
          </h3>
        </div>
        <MapShip ship={rocket.key} at={at} size={84} degrees={flight && routeBetween(here, flight).degrees} />
      </div>
      {lead === 0 && <AmbushWarning />}
      <Footer legend={<Legend />}>
        <Button label="Jump" shortcut="confirm" onPress={jump} isMain />
      </Footer>
      {inspected.value && !flight && <NodeCard {...inspected.value} />}
    </section>
  );
}
