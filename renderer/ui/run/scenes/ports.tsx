import type { JSX } from 'preact';
import type { SceneOf } from '../../../../shared/run/model/scene.ts';
import type { OptionView } from '../../../../shared/run/view/types.ts';
import { ChangeChip, ChangePicture } from '../change.tsx';
import { Footer } from '../footer.tsx';
import { Offer } from './offer.tsx';
import { changesOf, meaningsOf, OptionButton, WayOn } from './option.tsx';
import './ports.css';
import { Story, type SceneProps } from './story.tsx';

export function ShopScene({ view }: SceneProps): JSX.Element {
  return (
    <>
      <div class="frame shop">
        <Story view={view} caption="Shop" />
        <div class="shop-wares">
          {view.options.map((option) => (
            <Offer key={option.label} option={option} />
          ))}
        </div>
      </div>
      <Footer>
        <WayOn options={view.options} />
      </Footer>
    </>
  );
}

/** A job that does several things, pictured by the first. */
function DockJob({ option }: { option: OptionView }): JSX.Element {
  const changes = changesOf(option);
  return (
    <OptionButton option={option} class="offer option-panel panel" terms={meaningsOf(option)}>
      <div class="offer-face dock-job">
        <div class="offer-art">{changes[0] && <ChangePicture change={changes[0].change} />}</div>
        <span class="caption">Yard work</span>
        <h2>{option.label}</h2>
        {changes.map((change) => (
          <ChangeChip key={change.title} {...change} />
        ))}
      </div>
    </OptionButton>
  );
}

export function DockScene({ view, volunteer }: SceneProps & SceneOf<'dock'>): JSX.Element {
  return (
    <>
      <div class="frame dock">
        <Story view={view} caption="Dock" />
        {volunteer && <p class="dock-note">A volunteer is waiting. Signing them on takes no time.</p>}
        <div class="dock-jobs">
          {view.options.map((option) =>
            changesOf(option).length > 1 ? (
              <DockJob key={option.label} option={option} />
            ) : (
              <Offer key={option.label} option={option} />
            ),
          )}
        </div>
      </div>
      <Footer />
    </>
  );
}
