import type { JSX } from 'preact';
import type { NodeView } from '../../../../shared/run/view/types.ts';
import { Thumbnail } from '../../kit/thumbnail.tsx';
import { classes, placedAt } from '../../kit/units.ts';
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
  const isOpen = state === 'open';
  const isInReach = isOpen || state === 'ahead';
  return (
    <button
      type="button"
      class={classes('map-node', state, fight?.boss && 'boss')}
      style={{ ...placedAt(placeOf(node)), '--tone': colour }}
      aria-label={fight ? `${name}: ${fight.name}` : name}
      aria-description={STATE_WORDS[state]}
      aria-disabled={!isOpen}
      aria-pressed={isOpen ? isChosen : undefined}
      tabIndex={isInReach ? 0 : -1}
      data-default={isChosen || undefined}
      data-keep-clear={isOpen ? 12 : Number(isInReach) * 3}
      onPointerEnter={({ currentTarget }) => onInspect(currentTarget)}
      onPointerLeave={() => onInspect(undefined)}
      onFocus={({ currentTarget }) => {
        onInspect(currentTarget);
        if (isOpen) onChoose();
      }}
      onBlur={() => onInspect(undefined)}
      onClick={({ detail }) => isOpen && detail === 0 && onJump()}
      onDblClick={() => isOpen && onJump()}
    >
      {fight?.boss ? <Thumbnail ship={fight.boss} isFoe /> : <NodeBadge kind={kind} />}
      {fight?.boss ? (
        <span class="map-tag foe">
          <h3>{fight.name}</h3>
          {fight.condition?.name}
        </span>
      ) : (
        isOpen && <span class="caption">{name}</span>
      )}
    </button>
  );
}
