import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../kit/buttons.tsx';
import { useVoyage } from './context.ts';
import { Remark } from './remark.tsx';

/** The way to the ship, the latest remark, and on the right the way on. */
export function Footer({
  legend,
  children,
}: {
  legend?: JSX.Element;
  children?: ComponentChildren;
}): JSX.Element {
  const voyage = useVoyage();
  const hasTrouble = voyage.view.value.stations.some(({ trouble }) => trouble);
  return (
    <footer class="voyage-footer row" data-keep-clear="4">
      <Button
        label="Ship"
        icon={hasTrouble ? 'alarm' : 'hull'}
        shortcut="ship"
        hint={`Your stations, officers, drones and modules.${hasTrouble ? ' A station is off.' : ''}`}
        onPress={() => voyage.visitShip()}
      />
      {legend}
      <Remark />
      <div class="row end">{children}</div>
    </footer>
  );
}
