import type { JSX } from 'preact';
import type { SceneOf } from '../../../../shared/run/model/scene.ts';
import { ChangeLine } from '../change.tsx';
import { useVoyage } from '../context.ts';
import { Footer } from '../footer.tsx';
import { Offer, OfferFace } from './offer.tsx';
import { changesOf, OptionButton, PlainOption } from './option.tsx';
import './spoils.css';
import { Story, type SceneProps } from './story.tsx';

/** In a reward and a refit, the last option is to take scrap instead. */
function ScrapInstead({ view }: SceneProps): JSX.Element {
  const option = view.options.at(-1);
  return <div class="spoils-instead">{option && <PlainOption option={option} />}</div>;
}

export function RewardScene({ view }: SceneProps): JSX.Element {
  return (
    <>
      <div class="frame spoils">
        <Story view={view} caption="Take one" />
        <div class="spoils-offers grand-offers">
          {view.options.slice(0, -1).map((option) => (
            <Offer key={option.label} option={option} />
          ))}
        </div>
        <ScrapInstead view={view} />
      </div>
      <Footer />
    </>
  );
}

export function RefitScene({ view, module }: SceneProps & SceneOf<'refit'>): JSX.Element {
  const { name, text } = useVoyage().content.modules.get(module);
  return (
    <>
      <div class="frame spoils refit">
        <Story view={view} caption="Refit" />
        <div class="refit-newcomer grand-offers panel">
          <OfferFace change={{ kind: 'module', key: module }} title={name} text={text} />
        </div>
        <div class="refit-swaps">
          {view.options.slice(0, -1).map((option) => (
            <OptionButton key={option.label} option={option} class="option-panel panel">
              {changesOf(option)
                .filter(({ change }) => change.kind === 'loseModule')
                .map((loss) => (
                  <ChangeLine
                    key={loss.title}
                    {...loss}
                    change={{ ...loss.change, kind: 'module' }}
                    title={option.label}
                  />
                ))}
            </OptionButton>
          ))}
        </div>
        <ScrapInstead view={view} />
      </div>
      <Footer />
    </>
  );
}

export function SurrenderScene({ view }: SceneProps): JSX.Element {
  return (
    <>
      <div class="frame spoils">
        <Story view={view} caption="Hailing" />
        <div class="surrender-terms">
          {view.options.map((option) => (
            <OptionButton key={option.label} option={option} class="option-panel panel">
              <h2>{option.label}</h2>
              {changesOf(option).map((change) => (
                <ChangeLine key={change.title} {...change} />
              ))}
            </OptionButton>
          ))}
        </div>
      </div>
      <Footer />
    </>
  );
}
