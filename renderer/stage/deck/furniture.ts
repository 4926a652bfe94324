import type Phaser from 'phaser';
import { props } from 'virtual:art';
import { contains } from '../../../shared/core/geometry.ts';
import { itemAt } from '../../../shared/core/lists.ts';
import type { DeckPlan, PlanProp } from '../../../shared/deck/plan/types.ts';
import type { DeckView } from '../../../shared/deck/view/types.ts';
import { propFrame } from '../../art/deck/frames.ts';
import { middleOf, TILE } from '../../art/deck/metrics.ts';
import type { DeckCamera } from '../../director/deck/camera.ts';
import { showFrame, type DeckPictures } from './pictures.ts';
import { DEPTH, depthAt } from './space.ts';

type Image = Phaser.GameObjects.Image;

/** A prop is drawn while its corner is within this many tiles of the window. */
const MARGIN = 4;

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

  /** Phaser would draw them all, and a large deck has hundreds outside the window. */
  cull(camera: DeckCamera): void {
    for (const { prop, image } of this.#props) image.setVisible(camera.shows(prop, MARGIN));
    this.#plan.doors.forEach((door, index) =>
      itemAt(this.#doors, index).setVisible(camera.shows(door, MARGIN)),
    );
  }

  reflect(view: DeckView): void {
    const sightOf = (room: number): string => itemAt(view.rooms, room).sight;
    const arrange = (image: Image, y: number, isClear: boolean): void => {
      const depth = depthAt(y, isClear ? undefined : DEPTH.foggedProps);
      if (image.depth !== depth) image.setDepth(depth);
    };
    const wrecks = view.stations.filter(({ integrity }) => integrity <= 0);
    const opened = new Set(view.sites.filter(({ spent }) => spent).map(({ prop }) => prop));
    this.#props.forEach(({ prop, image, bars }, index) => {
      const isWrecked = wrecks.some((station) => contains(prop, station));
      const state = isWrecked ? 'wrecked' : opened.has(index) ? 'open' : undefined;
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
