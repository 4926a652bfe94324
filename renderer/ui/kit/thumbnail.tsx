import type { JSX } from 'preact';
import { shipPicture } from '../../art/lookup.ts';
import './thumbnail.css';
import { classes } from './units.ts';

export function Thumbnail({ ship, isFoe }: { ship: string; isFoe?: boolean }): JSX.Element {
  return <img class={classes('thumbnail', isFoe && 'mirrored')} src={shipPicture(ship).thumbnail} alt="" />;
}
