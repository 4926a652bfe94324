import type { JSX } from 'preact';
import { useDefaultFocus } from '../../kit/hooks.ts';
import { HulkScene } from './hulk.tsx';
import { DockScene, ShopScene } from './ports.tsx';
import './scene.css';
import { SectorScene } from './sector.tsx';
import { RefitScene, RewardScene, SurrenderScene } from './spoils.tsx';
import type { SceneProps } from './story.tsx';
import { EventScene, TidingsScene } from './tale.tsx';

function Composition({ view }: SceneProps): JSX.Element | null {
  const { scene } = view;
  switch (scene.kind) {
    case 'sector':
      return <SectorScene view={view} />;
    case 'reward':
      return <RewardScene view={view} />;
    case 'hulk':
      return <HulkScene view={view} {...scene} />;
    case 'surrender':
      return <SurrenderScene view={view} />;
    case 'refit':
      return <RefitScene view={view} {...scene} />;
    case 'event':
      return <EventScene view={view} {...scene} />;
    case 'tidings':
      return <TidingsScene view={view} {...scene} />;
    case 'shop':
      return <ShopScene view={view} />;
    case 'dock':
      return <DockScene view={view} {...scene} />;
    case 'battle':
    case 'boarding':
    case 'defence':
    case 'ending':
      // These have screens of their own.
      return null;
  }
}

export function CurrentScene({ view }: SceneProps): JSX.Element {
  return (
    <section ref={useDefaultFocus([view])} class="scene" data-scene={view.scene.kind} aria-label={view.title}>
      <Composition view={view} />
    </section>
  );
}
