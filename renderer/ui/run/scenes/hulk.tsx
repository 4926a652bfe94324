import type { JSX } from 'preact';
import { ELEMENTS } from '../../../../shared/battle/model/elements.ts';
import type { SceneOf } from '../../../../shared/run/model/scene.ts';
import type { RaidView } from '../../../../shared/run/view/types.ts';
import { Portrait } from '../../deck/portrait.tsx';
import { capitalised, MISSION_WORDS } from '../../deck/words.ts';
import { elementGlyph } from '../../guide/glyphs.ts';
import { explains } from '../../guide/terms.tsx';
import { Icon } from '../../kit/icon.tsx';
import { classes } from '../../kit/units.ts';
import { ChangeChip, ChangeLine } from '../change.tsx';
import { Entry, Fact } from '../facts.tsx';
import { Footer } from '../footer.tsx';
import { StoryChoice } from './choice.tsx';
import './hulk.css';
import { Story, type SceneProps } from './story.tsx';

function Garrison({ garrison }: Pick<RaidView, 'garrison'>): JSX.Element {
  return (
    <ul class="garrison">
      {garrison.map(({ key, name, text, count, isHostile }) => (
        <li
          key={key}
          class={classes(!isHostile && 'neutral')}
          tabIndex={0}
          {...explains(
            { name, text, glyph: { icon: isHostile ? 'skull' : 'pass' } },
            isHostile ? 'Hostile' : 'Neutral',
          )}
        >
          <Portrait figure={key} kind={key} />
          {count > 1 && <b>×{count}</b>}
          {name}
          {!isHostile && <small>Neutral</small>}
        </li>
      ))}
    </ul>
  );
}

function BlowFact({ element, help, hazard }: NonNullable<RaidView['blow']>): JSX.Element {
  return (
    <Fact label="Last blow">
      <Entry name={ELEMENTS[element].name} glyph={elementGlyph(element)} />
      <p class="row">
        <Icon icon="plus" colour="ally" /> {help}
      </p>
      <p class="row">
        <Icon icon="minus" colour="enemy" /> {hazard}
      </p>
    </Fact>
  );
}

function RaidFacts({ mission, garrison, blow, prize, optionalPrize }: RaidView): JSX.Element {
  const { icon, brief } = MISSION_WORDS[mission];
  return (
    <dl class="facts raid-facts panel">
      <Fact label="Prize">
        <ChangeLine {...prize} />
        <div class="row">
          <ChangeChip {...optionalPrize} /> more in the armoury’s chest
        </div>
      </Fact>
      <Fact label="Objective">
        <Entry name={capitalised(mission)} text={brief} glyph={{ icon, colour: 'sun' }} />
      </Fact>
      <Fact label="Garrison">
        <Garrison garrison={garrison} />
      </Fact>
      {blow && <BlowFact {...blow} />}
    </dl>
  );
}

export function HulkScene({ view, ship }: SceneProps & SceneOf<'hulk'>): JSX.Element {
  return (
    <>
      <div class="frame">
        <div class="hulk scene-column">
          <Story view={view} caption={ship ? 'Capital ship' : 'Derelict'} />
          {view.raid && <RaidFacts {...view.raid} />}
          <div class="hulk-choices">
            {view.options.map((option) => (
              <StoryChoice
                key={option.label}
                option={option}
                instead={option.role === 'take' ? 'The officers go in' : 'Leave it to drift'}
              />
            ))}
          </div>
        </div>
      </div>
      <Footer />
    </>
  );
}
