import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { RichText } from '../guide/terms.tsx';
import { classes } from '../kit/units.ts';
import { useControls } from './context.ts';
import './log.css';

function Lines(): JSX.Element {
  const lines = useControls().director.log.value;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo({ top: list.current.scrollHeight }), [lines]);
  return (
    <ol ref={list} tabIndex={0}>
      {lines.length === 0 && <li>All quiet so far.</li>}
      {lines.map((line) => (
        <li class={classes(line.startsWith('Round ') && 'caption')}>
          <RichText text={line} />
        </li>
      ))}
    </ol>
  );
}

export function BattleLog({ isOpen }: { isOpen: boolean }): JSX.Element | null {
  if (!isOpen) return null;
  return (
    <div class="log panel" role="log" aria-label="Battle log">
      <h2>Battle log</h2>
      <Lines />
    </div>
  );
}
