import type { JSX } from 'preact';
import type { SceneView } from '../../../../shared/run/view/types.ts';

export interface SceneProps {
  readonly view: SceneView;
}

export function Story({ view, caption }: SceneProps & { caption: string }): JSX.Element {
  return (
    <header class="scene-story">
      <span class="caption">{caption}</span>
      <h2>{view.title}</h2>
      <p>{view.story}</p>
    </header>
  );
}
