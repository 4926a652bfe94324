import type { JSX } from 'preact';
import { officerFigure } from '../../director/deck/looks.ts';
import { Portrait } from '../deck/portrait.tsx';

export function Face({ name, kind }: { name: string; kind: string }): JSX.Element {
  return <Portrait figure={officerFigure(kind, name)} kind={kind} />;
}
