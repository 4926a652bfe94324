import { grow, type Rect } from '../../../shared/core/geometry.ts';
import { PROPS } from '../../../shared/deck/plan/props.ts';
import type { DeckPlan } from '../../../shared/deck/plan/types.ts';
import type { Light, Shine } from './lamps.ts';
import { areaOf, doorwayOf, interiorOf, TILE } from './metrics.ts';

/** Layout pixels across a cell of the map. */
const LIGHT_CELL = 4;

const AMBIENT: Shine = [0.3, 0.32, 0.48];
/** The share of light that crosses one cell. */
const CLARITY = { air: 1, door: 0.9, low: 0.89, solid: 0.75 };
/** How far from a wall its shade reaches, and how much light is left in the corner. */
const SHADE = { reach: 20, deepest: 0.55 };
/** A lamp hangs above whatever stands this near it, so only walls shade it there. */
const OVERHEAD_CELLS = 9;
const QUADRANTS = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** Light marched out from each lamp through the plan, so that walls stop it and props cast soft shadows. */
export class LightMap {
  readonly width: number;
  readonly height: number;
  readonly #clarity: Float32Array;
  /** How open each cell is to light, which is less where floor meets wall. */
  readonly #exposure: Float32Array;
  readonly #light: Float32Array;

  constructor(plan: DeckPlan) {
    this.width = (plan.width * TILE) / LIGHT_CELL;
    this.height = (plan.height * TILE) / LIGHT_CELL;
    const cells = this.width * this.height;
    this.#clarity = new Float32Array(cells);
    this.#exposure = new Float32Array(cells).fill(1);
    this.#light = new Float32Array(cells * 3);

    for (const room of plan.rooms) {
      this.#cover(this.#clarity, interiorOf(room), CLARITY.air);
      this.#shadeEdges(room);
    }
    for (const door of plan.doors) this.#cover(this.#clarity, doorwayOf(door), CLARITY.door);
    // The reactor is itself a lamp, and must not stand in its own way.
    for (const prop of plan.props.filter(({ kind }) => kind !== 'reactor')) {
      this.#cover(this.#clarity, grow(areaOf(prop), -2 * LIGHT_CELL), CLARITY[PROPS[prop.kind].bulk]);
    }
  }

  add(light: Light): void {
    for (const [stepX, stepY] of QUADRANTS) this.#march(light, stepX, stepY);
  }

  /** RGBA for blending in the hard-light mode, in which mid grey changes nothing. */
  develop(power: number): Uint8ClampedArray<ArrayBuffer> {
    const pixels = new Uint8ClampedArray(this.#exposure.length * 4).fill(255);
    for (let cell = 0; cell < this.#exposure.length; cell++) {
      for (let channel = 0; channel < 3; channel++) {
        const lit = (AMBIENT[channel] ?? 0) + power * (this.#light[cell * 3 + channel] ?? 0);
        const level = lit * (this.#exposure[cell] ?? 1);
        pixels[cell * 4 + channel] = 128 * (level < 1 ? level : 1 + (level - 1) * 0.3);
      }
    }
    return pixels;
  }

  #cover(cells: Float32Array, { x, y, width, height }: Rect, value: number): void {
    const [left, right] = [Math.floor(x / LIGHT_CELL), Math.ceil((x + width) / LIGHT_CELL)];
    for (let row = Math.floor(y / LIGHT_CELL); row * LIGHT_CELL < y + height; row++) {
      cells.fill(value, row * this.width + left, row * this.width + right);
    }
  }

  #shadeEdges(room: Rect): void {
    const { x, width } = interiorOf(room);
    const { y, height } = areaOf(room);
    for (let inset = 0; inset <= SHADE.reach; inset += LIGHT_CELL) {
      const floor = { x: x + inset, y: y + inset, width: width - 2 * inset, height: height - inset };
      this.#cover(
        this.#exposure,
        floor,
        SHADE.deepest + (1 - SHADE.deepest) * Math.sqrt(inset / SHADE.reach),
      );
    }
  }

  /** Each cell takes its light from the two neighbours nearer the lamp, so no ray is traced twice. */
  #march({ x, y, radius, shine: [red, green, blue] }: Light, stepX: number, stepY: number): void {
    const [light, clarity] = [this.#light, this.#clarity];
    const reach = Math.ceil(radius / LIGHT_CELL);
    const [column, row] = [Math.floor(x / LIGHT_CELL), Math.floor(y / LIGHT_CELL)];
    const columns = Math.min(reach, stepX > 0 ? this.width - column : column + 1);
    const rows = Math.min(reach, stepY > 0 ? this.height - row : row + 1);
    const passed = new Float32Array(columns);
    for (let down = 0; down < rows; down++) {
      for (let across = 0, beside = 0; across < columns; across++) {
        const distance = Math.sqrt(across * across + down * down);
        const nearness = 1 - distance / reach;
        if (nearness <= 0) break;
        const cell = (row + down * stepY) * this.width + column + across * stepX;
        const arriving =
          across + down === 0 ? 1 : (across * beside + down * (passed[across] ?? 0)) / (across + down);
        const clear = clarity[cell] ?? 0;
        passed[across] = beside = arriving * (distance < OVERHEAD_CELLS && clear > 0 ? 1 : clear);
        // The cells on an axis belong to two quadrants, and only one of them may light them.
        if ((across === 0 && stepX < 0) || (down === 0 && stepY < 0)) continue;
        const amount = arriving * nearness * nearness * 1.5;
        light[cell * 3] = (light[cell * 3] ?? 0) + red * amount;
        light[cell * 3 + 1] = (light[cell * 3 + 1] ?? 0) + green * amount;
        light[cell * 3 + 2] = (light[cell * 3 + 2] ?? 0) + blue * amount;
      }
    }
  }
}
