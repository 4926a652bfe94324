import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { NodeView } from '../../../../shared/run/view/types.ts';
import { traitGlyph } from '../../guide/glyphs.ts';
import { Icon } from '../../kit/icon.tsx';
import { Thumbnail } from '../../kit/thumbnail.tsx';
import { classes, placedAt } from '../../kit/units.ts';
import { CAPITAL_SHIP } from '../terms.ts';
import { placeOf } from './geometry.ts';
import { NODE_WORDS, NodeBadge } from './kinds.tsx';
import './node.css';

const STATE_WORDS: Readonly<Record<NodeView['state'], string>> = {
  here: 'You are here',
  visited: 'Visited',
  open: 'One jump away',
  ahead: 'Further on',
  missed: 'Out of reach',
};

/** What sets a battle apart, so that a route can be planned at a glance. */
function Marks({ fight, hazard }: NodeView): JSX.Element {
  return (
    <span class="node-marks">
      {fight?.hasCapitalShip && <Icon {...CAPITAL_SHIP} />}
      {hazard && <Icon {...traitGlyph(hazard.key)} />}
    </span>
  );
}

interface NodeButtonProps {
  readonly node: NodeView;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
  readonly onJump: () => void;
  /** With nothing, when the pointer or the focus leaves it. */
  readonly onInspect: (element: HTMLElement | undefined) => void;
}

/** A click or the focus chooses an open node. Enter or a double click jumps to it. */
export function NodeButton({ node, isChosen, onChoose, onJump, onInspect }: NodeButtonProps): JSX.Element {
  const { kind, state, fight } = node;
  const { name, colour } = NODE_WORDS[kind];
  const wasClicked = useRef(false);
  const isOpen = state === 'open';
  const isInReach = isOpen || state === 'ahead';
  return (
    <button
      type="button"
      class={classes('map-node', state, fight?.boss && 'boss')}
      style={{ ...placedAt(placeOf(node)), '--tone': colour }}
      aria-label={fight ? `${name}: ${(fight.boss ?? fight).name}` : name}
      aria-description={STATE_WORDS[state]}
      aria-disabled={!isOpen}
      aria-pressed={isOpen ? isChosen : undefined}
      tabIndex={isInReach ? 0 : -1}
      data-default={isChosen || undefined}
      data-keep-clear={isOpen ? 12 : Number(isInReach) * 3}
      onPointerEnter={({ currentTarget }) => onInspect(currentTarget)}
      onPointerLeave={() => onInspect(undefined)}
      onKeyDown={({ currentTarget }) => onInspect(currentTarget)}
      onFocus={({ currentTarget, relatedTarget }) => {
        // The map opens with no card over it.
        if (relatedTarget) onInspect(currentTarget);
        if (isOpen) onChoose();
      }}
      onBlur={() => onInspect(undefined)}
      onClick={({ detail }) => {
        // A double click that began in the scene before must not jump.
        if (detail === 1) wasClicked.current = true;
        else if (isOpen && (detail === 0 || wasClicked.current)) onJump();
      }}
    >
      {fight?.boss ? <Thumbnail ship={fight.boss.key} isFoe /> : <NodeBadge kind={kind} />}
      {isInReach && <Marks {...node} />}
      {fight?.boss ? (
        <span class="map-tag foe">
          <h3>{fight.boss.name}</h3>
          {fight.condition?.name}
        </span>
      ) : (
        isOpen && <span class="caption">{name}</span>
      )}
    </button>
  );
}
