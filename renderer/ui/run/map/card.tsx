import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ELEMENTS } from '../../../../shared/battle/model/elements.ts';
import type { RewardKind } from '../../../../shared/run/model/scene.ts';
import type { FightPreview, Named, NodeView } from '../../../../shared/run/view/types.ts';
import { capitalised, MISSION_WORDS } from '../../deck/words.ts';
import { elementGlyph, traitGlyph } from '../../guide/glyphs.ts';
import type { Glyph } from '../../kit/icon.tsx';
import { placeClear } from '../../kit/placement.ts';
import { Thumbnail } from '../../kit/thumbnail.tsx';
import { useRun } from '../context.ts';
import { Entry, Fact } from '../facts.tsx';
import { CAPITAL_SHIP, RUN_TERMS } from '../terms.ts';
import './card.css';
import { NODE_WORDS } from './kinds.tsx';

const REWARDS: Readonly<Record<RewardKind, { name: string; glyph: Glyph }>> = {
  module: { name: 'A module', glyph: { icon: 'module', colour: 'selection' } },
  rare: { name: 'A rare module', glyph: { icon: 'module', colour: 'sun' } },
  upgrade: { name: 'A drone upgrade', glyph: { icon: 'buff', colour: 'ally' } },
  drone: { name: 'A drone', glyph: { icon: 'summon', colour: 'ally' } },
  crew: { name: 'Crew or kit', glyph: { icon: 'rescue', colour: 'ally' } },
};

const SIDES = [
  'right',
  'right-start',
  'right-end',
  'left',
  'left-start',
  'left-end',
  'bottom',
  'top',
] as const;

interface RuleProps {
  readonly label: string;
  readonly rule: Named | null | undefined;
  /** Its name says enough. */
  readonly isPlain?: boolean;
}

function RuleFact({ label, rule, isPlain }: RuleProps): JSX.Element | null {
  if (!rule) return null;
  return (
    <Fact label={label}>
      <Entry name={rule.name} text={isPlain ? '' : rule.text} glyph={traitGlyph(rule.key)} />
    </Fact>
  );
}

function Enemies({ ships, elements, hasCapitalShip }: FightPreview): JSX.Element {
  return (
    <Fact label="Enemy">
      <div class="node-ships row">
        {ships.map((ship, index) => (
          <Thumbnail key={index} ship={ship} isFoe />
        ))}
      </div>
      <div class="node-list row">
        {elements.map((element) => (
          <Entry key={element} name={ELEMENTS[element].name} glyph={elementGlyph(element)} />
        ))}
      </div>
      {hasCapitalShip && <Entry name="Capital ship, to board" glyph={CAPITAL_SHIP} />}
    </Fact>
  );
}

function DeckFacts({ mission }: { mission: NonNullable<NodeView['mission']> }): JSX.Element {
  const { areSalvagersHostile } = useRun();
  const { icon, brief } = MISSION_WORDS[mission];
  return (
    <>
      <Fact label="Objective">
        <Entry name={capitalised(mission)} text={brief} glyph={{ icon, colour: 'sun' }} />
      </Fact>
      <Fact label="Hostile">
        <Entry
          name={areSalvagersHostile ? 'Everyone aboard' : 'Pirates and security'}
          text={areSalvagersHostile ? 'Salvagers too, for your reputation.' : 'Salvagers will leave you be.'}
          glyph={RUN_TERMS.fleet.glyph}
        />
      </Fact>
    </>
  );
}

/** All that can be known of a node before jumping to it. */
export function NodeCard({ node, anchor }: { node: NodeView; anchor: Element }): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  const { kind, fight, hazard, mission, reward } = node;
  const { name, text, colour } = NODE_WORDS[kind];
  useLayoutEffect(() => void (card.current && placeClear(card.current, anchor, SIDES)), [anchor]);
  return (
    <div ref={card} class="node-card panel" role="tooltip" style={{ '--tone': colour }}>
      <header>
        {fight && <div class="caption">{name}</div>}
        <h2>{fight?.boss?.name ?? fight?.name ?? name}</h2>
        {!fight && <p>{text}</p>}
      </header>
      <dl class="facts">
        {fight && <Enemies {...fight} />}
        <RuleFact label="Condition" rule={fight?.condition} />
        <RuleFact label="Objective" rule={fight?.objective} isPlain={fight?.objective?.key === 'destroy'} />
        <RuleFact label="Hazard" rule={hazard} />
        {mission && <DeckFacts mission={mission} />}
        {reward && (
          <Fact label="Reward">
            <div class="node-list row">
              <Entry {...REWARDS[reward]} />
              {fight && <Entry name={`${fight.scrap} scrap`} glyph={RUN_TERMS.scrap.glyph} />}
            </div>
          </Fact>
        )}
      </dl>
    </div>
  );
}
