import type { JSX } from 'preact';
import { portraits, type Atlas } from 'virtual:art';
import type { Point } from '../../../shared/core/geometry.ts';
import { poseFigure } from '../../art/deck/pose.ts';
import { figurePicture } from '../../art/lookup.ts';
import { colourOf } from './classes.ts';
import './portrait.css';

function Cutting({ atlas, name, at }: { atlas: Atlas; name: string; at: Point }): JSX.Element | null {
  const cut = atlas.frames[name];
  if (!cut) return null;
  const { x, y, w, h } = cut.frame;
  const [width, height] = [w / atlas.density, h / atlas.density];
  const corner = { x: at.x - cut.pivot.x * width, y: at.y - cut.pivot.y * height };
  return (
    <svg {...corner} width={width} height={height} viewBox={`${x} ${y} ${w} ${h}`}>
      <image href={atlas.url} />
    </svg>
  );
}

/** The whole figure, cut from its atlas. */
function Likeness({ figure }: { figure: string }): JSX.Element {
  const picture = figurePicture(figure);
  const { body, arm } = poseFigure(picture, { pose: 'idle', seconds: 0, aim: 0 });
  return (
    <svg viewBox={`-23 ${-picture.height - 4} 52 57`} aria-hidden="true">
      <Cutting atlas={picture} name={body} at={{ x: 0, y: 0 }} />
      {arm && <Cutting atlas={picture} name={arm.frame} at={arm} />}
    </svg>
  );
}

/** A machine has no face, so it is shown whole. */
export function Portrait({ figure, kind }: { figure: string; kind: string }): JSX.Element {
  const face = portraits[figure];
  return (
    <span class="portrait" style={{ '--class': colourOf(kind) }}>
      {face ? <img src={face.url} alt="" /> : <Likeness figure={figure} />}
    </span>
  );
}
