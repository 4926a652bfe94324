import { batch, computed, signal } from '@preact/signals';
import type { BattleCommand, UseCommand } from '../../shared/battle/model/commands.ts';
import type { StableElement } from '../../shared/battle/model/elements.ts';
import { characterIn } from '../../shared/battle/view/project.ts';
import type { AbilityView } from '../../shared/battle/view/types.ts';
import type { Takeback } from '../../shared/battle/watched-battle.ts';
import type { EntityId } from '../../shared/ecs/entity.ts';
import type { BattleDirector } from '../director/battle/director.ts';

/** How far into a ship's popup the player has gone. */
export interface Selection {
  readonly character: EntityId;
  readonly submenu?: string;
  /** An ability that needs an element before it needs a target. */
  readonly ability?: EntityId;
  readonly element?: StableElement;
}

/** Turns presses into commands: pick a ship, then an ability, then a target. Each step can be taken back. */
export class BattleControls {
  readonly director: BattleDirector;
  readonly selection = signal<Selection | undefined>();
  /** The use that the pointer or the focus rests on. */
  readonly considered = signal<UseCommand | undefined>();
  /** Why the last press did nothing. */
  readonly complaint = signal<string | undefined>();

  readonly selected = computed(() =>
    this.director.live.value.characters.find(({ id }) => id === this.selection.value?.character),
  );
  readonly aimed = computed(() =>
    this.selected.value?.abilities.find(({ id }) => id === this.director.live.value.aiming),
  );
  readonly preview = computed(() => {
    const command = this.considered.value;
    return command && this.director.isPlayersMoment.value ? this.director.preview(command) : undefined;
  });

  constructor(director: BattleDirector) {
    this.director = director;
  }

  pressCharacter(pressed: EntityId): void {
    this.#press(() => {
      // What is on screen may be a few events behind.
      const character = characterIn(this.director.live.value, pressed);
      const aimed = this.aimed.value;
      if (aimed?.targets?.some(({ id }) => id === character.id))
        return this.#send(this.#useOn(aimed, character.id));
      const isOwn = character.team === 'player' && character.place === 'field';
      if (aimed && !isOwn) return `${aimed.name} cannot be used on that.`;
      const wasOpen = !aimed && this.selection.value?.character === character.id;
      this.#deselect();
      if (!isOwn || wasOpen || this.director.live.value.dronesToDeploy !== null) return undefined;
      if (character.abilities.length === 0) return character.refusal ?? undefined;
      this.selection.value = { character: character.id };
      return undefined;
    });
  }

  openSubmenu(submenu: string): void {
    this.#press(() => this.#refine({ submenu }));
  }

  pressAbility(ability: AbilityView, element?: StableElement): void {
    this.#press(() => {
      if (ability.refusal) return ability.refusal;
      if (!ability.targets) return this.#send({ type: 'use', ability: ability.id });
      if (ability.takesElement) this.#refine({ ability: ability.id, element });
      return ability.takesElement && !element
        ? undefined
        : this.director.command({ type: 'aim', ability: ability.id });
    });
  }

  /** The pointer or the focus has come to rest on a ship. */
  considerTarget(id: EntityId): void {
    const aimed = this.aimed.value;
    const isTarget = aimed?.targets?.some((target) => target.id === id);
    this.considered.value = aimed && isTarget ? this.#useOn(aimed, id) : undefined;
  }

  /** An ability that opens no selection is previewed from its row. */
  considerAbility(ability: AbilityView | undefined): void {
    this.considered.value = ability && !ability.targets ? { type: 'use', ability: ability.id } : undefined;
  }

  /** Takes back one step of the selection. Says whether there was one. */
  back(): boolean {
    const selection = this.selection.value;
    if (!selection) return false;
    const { character, submenu, ability } = selection;
    this.#press(() => {
      if (this.aimed.value) return this.director.command({ type: 'cancel' });
      if (ability) this.selection.value = { character, submenu };
      else this.selection.value = submenu ? { character } : undefined;
      return undefined;
    });
    return true;
  }

  deselect(): void {
    this.#press(() => this.#deselect());
  }

  deploy(drones: readonly EntityId[]): void {
    this.#press(() => this.#send({ type: 'deploy', drones }));
  }

  endTurn(): void {
    this.#press(() => this.#deselect() ?? this.#send({ type: 'endTurn' }));
  }

  takeBack(takeback: Takeback): void {
    this.#press(() => this.#deselect() ?? this.director.takeBack(takeback));
  }

  /** A press during the enemy's turn only skips it, so that nobody acts on a turn that they have not seen. */
  #press(act: () => string | undefined): void {
    if (!this.director.isPlayersMoment.value) return this.director.playback.skip();
    batch(() => {
      this.considered.value = undefined;
      this.complaint.value = act();
    });
  }

  #useOn(ability: AbilityView, target: EntityId): UseCommand {
    const element = ability.takesElement ? this.selection.value?.element : undefined;
    return { type: 'use', ability: ability.id, target: ability.isArea ? undefined : target, element };
  }

  #send(command: BattleCommand): string | undefined {
    const reason = this.director.command(command);
    if (!reason) this.selection.value = undefined;
    return reason;
  }

  #refine(changes: Partial<Selection>): undefined {
    if (this.selection.value) this.selection.value = { ...this.selection.value, ...changes };
  }

  #deselect(): undefined {
    if (this.aimed.value) this.director.command({ type: 'cancel' });
    this.selection.value = undefined;
  }
}
