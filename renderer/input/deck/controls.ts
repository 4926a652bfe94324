import { computed, signal } from '@preact/signals';
import { contains, type Point, type Rect } from '../../../shared/core/geometry.ts';
import type { DeckCommand } from '../../../shared/deck/model/commands.ts';
import type { ClickView, OfficerView } from '../../../shared/deck/view/types.ts';
import type { EntityId } from '../../../shared/ecs/entity.ts';
import type { Attention, Target } from '../../director/deck/attention.ts';
import type { DeckDirector } from '../../director/deck/director.ts';
import { squadCentre } from '../../director/deck/framing.ts';

/** A standing order: whether an officer is under it, and the command that switches it. */
interface Posture {
  isOn(officer: OfficerView): boolean;
  command(officers: readonly EntityId[], on: boolean): DeckCommand;
}

const POSTURES = {
  hold: { isOn: ({ holding }) => holding, command: (officers, on) => ({ type: 'hold', officers, on }) },
  standGround: {
    isOn: ({ standingGround }) => standingGround,
    command: (officers, on) => ({ type: 'standGround', officers, on }),
  },
  holdFire: {
    isOn: ({ stance }) => stance === 'neutral',
    command: (officers, on) => ({ type: 'stance', officers, stance: on ? 'neutral' : 'hostile' }),
  },
} as const satisfies Record<string, Posture>;

export type PostureKey = keyof typeof POSTURES;

export function isUnder(posture: PostureKey, officer: OfficerView): boolean {
  return POSTURES[posture].isOn(officer);
}

/** Turns what the player points at and presses into a selection, and into commands for it. */
export class DeckControls {
  readonly director: DeckDirector;
  /** Why the last command was refused. Each refusal is a new object, even if it reads the same. */
  readonly refusal = signal<{ readonly reason: string } | undefined>();
  readonly hasOrdered = signal(false);
  readonly selected = computed(() =>
    this.director.view.value.squad.filter(({ unit }) => this.#attention.selected.value.includes(unit.id)),
  );
  readonly aimer = computed(() => this.#officer(this.#attention.aiming.value));
  readonly #attention: Attention;

  constructor(director: DeckDirector) {
    this.director = director;
    this.#attention = director.attention;
  }

  /** With `isAdding`, it joins the selection or leaves it. */
  select(id: EntityId, isAdding: boolean): void {
    const { selected, aiming } = this.#attention;
    const others = isAdding ? selected.value.filter((other) => other !== id) : [];
    selected.value = isAdding && selected.value.includes(id) ? others : [...others, id];
    aiming.value = undefined;
  }

  selectAll(): void {
    this.#attention.selected.value = this.director.view.value.squad.map(({ unit }) => unit.id);
    this.showSelected();
  }

  /** The box is in tiles. One with nobody in it changes nothing. */
  selectWithin(box: Rect, isAdding: boolean): void {
    const { selected } = this.#attention;
    const inside = this.director.view.value.squad
      .map(({ unit }) => unit)
      .filter((unit) => contains(box, unit) || contains(box, { x: unit.x, y: unit.y - 1 }))
      .map(({ id }) => id);
    if (inside.length > 0) selected.value = [...new Set([...(isAdding ? selected.value : []), ...inside])];
  }

  showSelected(): void {
    const { camera, view } = this.director;
    const centre = squadCentre(view.value, this.#attention.selected.value);
    camera.isFollowing = true;
    if (centre) camera.follow(centre);
  }

  /** What acting on the target would do: aim the waiting skill at it, or else give an order. */
  intention(target: Target, queue = false): ClickView | undefined {
    const place = this.#placeOf(target);
    const aimer = this.aimer.value;
    if (!place || !this.director.isCommanded) return undefined;
    if (!aimer) return this.director.click(place.point, queue);
    const command = { type: 'skill', officer: aimer.unit.id, at: place.tile } as const;
    const refusal = this.director.refusal(command);
    return refusal ? { label: refusal, command: null } : { label: aimer.skill.name, command, covered: false };
  }

  act(target: Target, queue: boolean): void {
    const intention = this.intention(target, queue);
    if (!intention) return;
    if (!intention.command) this.refusal.value = { reason: intention.label };
    else if (this.send(intention.command)) {
      this.#attention.aiming.value = undefined;
      this.hasOrdered.value = true;
    }
  }

  /** Uses a skill that needs no aim, and otherwise starts or stops aiming it. */
  useSkill({ unit, skill, downed }: OfficerView): void {
    const { aiming } = this.#attention;
    // An unaimed command makes the rules say what else is wrong.
    const cannotAim = downed || skill.readyIn > 0 || this.director.view.value.autopilot;
    if (skill.aim === 'self' || cannotAim) this.send({ type: 'skill', officer: unit.id });
    else aiming.value = aiming.value === unit.id ? undefined : unit.id;
  }

  /** Whether all of the selection is under this standing order. */
  isOn(posture: PostureKey): boolean {
    const standing = this.selected.value.filter(({ downed }) => !downed);
    return standing.length > 0 && standing.every((officer) => isUnder(posture, officer));
  }

  toggle(posture: PostureKey): void {
    this.send(POSTURES[posture].command(this.#attention.selected.value, !this.isOn(posture)));
  }

  stop(): void {
    this.send({ type: 'stop', officers: this.#attention.selected.value });
  }

  toggleAutopilot(): void {
    const on = !this.director.view.value.autopilot;
    this.director.isResolving.value = false;
    if (!this.send({ type: 'autopilot', on }) || !on) return;
    this.cancelAim();
    this.selectAll();
    this.director.resume();
  }

  /** Whether there was any aiming to cancel. */
  cancelAim(): boolean {
    const wasAiming = this.#attention.aiming.value !== undefined;
    this.#attention.aiming.value = undefined;
    return wasAiming;
  }

  /** Whether the rules accepted it. */
  send(command: DeckCommand): boolean {
    const reason = this.director.command(command);
    this.refusal.value = reason === undefined ? undefined : { reason };
    return reason === undefined;
  }

  #officer(id: EntityId | undefined): OfficerView | undefined {
    return this.director.view.value.squad.find(({ unit }) => unit.id === id);
  }

  #placeOf(target: Target): { point: Point; tile: Point } | undefined {
    if ('tile' in target) return { point: target.tile, tile: target.tile };
    const unit = this.director.moment.peek().view.units.find(({ id }) => id === target.unit);
    return unit && { point: unit.side === 'friend' ? unit.tile : { x: unit.x, y: unit.y }, tile: unit.tile };
  }
}
