import type Phaser from 'phaser';
import { props } from 'virtual:art';
import { contains } from '../../../shared/core/geometry.ts';
import { itemAt } from '../../../shared/core/lists.ts';
import type { DeckPlan, PlanProp } from '../../../shared/deck/plan/types.ts';
import type { DeckView } from '../../../shared/deck/view/types.ts';
import { propFrame } from '../../art/deck/frames.ts';
import { middleOf, TILE } from '../../art/deck/metrics.ts';
import { showFrame, type DeckPictures } from './pictures.ts';
import { DEPTH, depthAt } from './space.ts';

type Image = Phaser.GameObjects.Image;

function stateOf(prop: PlanProp, index: number, view: DeckView): 'open' | 'wrecked' | undefined {
  if (view.stations.some((station) => station.integrity <= 0 && contains(prop, station))) return 'wrecked';
  return view.sites.some((site) => site.prop === index && site.spent) ? 'open' : undefined;
}

/** A deck's props and doors. They start as the plan has them. */
export class Furniture {
  readonly #plan: DeckPlan;
  readonly #props: readonly { prop: PlanProp; image: Image; bars: Image | undefined }[];
  readonly #doors: readonly Image[];

  constructor(pictures: DeckPictures, plan: DeckPlan) {
    this.#plan = plan;
    this.#props = plan.props.map((prop) => {
      const at = middleOf(prop);
      const image = pictures.addProp(propFrame(props, prop), at, depthAt(at.y));
      const bars = prop.kind === 'cell' ? pictures.addProp('cell-bars', at, depthAt(at.y + 1)) : undefined;
      return { prop, image, bars };
    });
    this.#doors = plan.doors.map((door) => {
      const at = middleOf(door);
      return pictures.addProp(`door-${door.wall}-${door.state}`, at, depthAt(at.y - TILE / 2));
    });
  }

  reflect(view: DeckView): void {
    const sightOf = (room: number): string => itemAt(view.rooms, room).sight;
    const arrange = (image: Image, y: number, isClear: boolean): void => {
      const depth = depthAt(y, isClear ? undefined : DEPTH.foggedProps);
      if (image.depth !== depth) image.setDepth(depth);
    };
    this.#props.forEach(({ prop, image, bars }, index) => {
      const state = stateOf(prop, index, view);
      const isClear = sightOf(prop.room) === 'inSight';
      showFrame(image, propFrame(props, prop, state));
      arrange(image, image.y, isClear);
      if (bars) arrange(bars.setVisible(state !== 'open'), bars.y + 1, isClear);
    });
    this.#plan.doors.forEach(({ wall, rooms }, index) => {
      const image = itemAt(this.#doors, index);
      const isKnown = rooms.some((room) => sightOf(room) !== 'unexplored');
      showFrame(image, `door-${wall}-${itemAt(view.doors, index).state}`);
      arrange(image, image.y - TILE / 2, isKnown);
    });
  }
}
