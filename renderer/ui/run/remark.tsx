import type { JSX } from 'preact';
import { Thumbnail } from '../kit/thumbnail.tsx';
import { useRun } from './context.ts';
import { Face } from './face.tsx';
import './remark.css';

export function Remark(): JSX.Element | null {
  const { remark, officers, drones } = useRun();
  const speaker = [...officers, ...drones].find(({ id }) => id === remark?.speaker);
  if (!remark || !speaker) return null;
  return (
    <figure key={remark.line} class="remark row">
      {'class' in speaker ? (
        <Face name={speaker.name} kind={speaker.class.key} />
      ) : (
        <Thumbnail ship={speaker.key} />
      )}
      <blockquote>
        <cite class="caption">{speaker.name}</cite> {remark.line}
      </blockquote>
    </figure>
  );
}
