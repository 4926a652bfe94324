import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Battle } from '../../shared/battle/battle.ts';
import { battleDice } from '../../shared/battle/combat/rolls.ts';
import { ELEMENTS } from '../../shared/battle/model/elements.ts';
import { characterIn, projectBattle } from '../../shared/battle/view/project.ts';
import { BATTLE_CONTENT, STARTING_FLEET } from '../../shared/content/battle/content.ts';
import { ENCOUNTERS } from '../../shared/content/battle/encounters.ts';
import { expect } from '../support/test.ts';

export function skipAnimations(app) {
  return writeFile(join(app.dataDir, 'settings.json'), JSON.stringify({ format: 1, animation: 'instant' }));
}

export async function readSave(app, name = 'skirmish') {
  return JSON.parse(await readFile(join(app.dataDir, `${name}.json`), 'utf8'));
}

/** The same battle in Node, for a bot to pick moves on and for the page to be checked against. */
export function twinOf(key, seed) {
  return new Battle(BATTLE_CONTENT, battleDice(`${seed} ${key}`)).start(STARTING_FLEET, ENCOUNTERS.get(key));
}

export function advance(twin, command) {
  twin.command(command);
  while (twin.next === 'more') twin.step();
}

/** The battle screen, worked through its real controls. */
export class BattlePage {
  constructor(page) {
    this.page = page;
    this.popup = page.getByRole('menu');
    this.preview = page.getByRole('status', { name: 'Preview' });
    this.intents = page.getByRole('note', { name: /intends/ });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  row(name) {
    return this.page.getByRole('menuitem', { name, exact: true });
  }

  hullOf(name) {
    return this.page.getByRole('meter', { name: `${name} hull`, exact: true });
  }

  async start(key, seed) {
    await this.button('Skirmish').click();
    await this.button(ENCOUNTERS.get(key).name).click();
    await this.page.getByRole('textbox', { name: 'Seed' }).fill(seed);
    await this.button('Start battle').click();
  }

  async launch(...drones) {
    const cards = this.page.getByRole('region', { name: 'Hangar', exact: true });
    await cards.waitFor();
    if (drones.length > 0) {
      const picked = cards.getByRole('button', { pressed: true });
      while ((await picked.count()) > 0) await picked.first().click();
      for (const name of drones) await cards.getByRole('button', { name, exact: true }).click();
    }
    await this.button('Launch').click();
    await this.awaitTurn();
  }

  awaitTurn() {
    return expect(this.button('End turn')).toBeEnabled({ timeout: 20_000 });
  }

  /** Clicks a ship, then each row in turn. */
  async pick(ship, ...rows) {
    await this.button(ship).click();
    for (const row of rows) await this.row(row).click();
  }

  /** Makes on the screen the move that a bot picked on the battle's twin. */
  async perform(command, twin) {
    const view = projectBattle(twin.scope);
    const nameOf = (id) => characterIn(view, id).name;
    if (command.type === 'deploy') return this.launch(...command.drones.map(nameOf));
    if (command.type === 'endTurn') return this.button('End turn').click();
    const actor = view.characters.find(({ abilities }) => abilities.some(({ id }) => id === command.ability));
    const { menu, name, targets } = actor.abilities.find(({ id }) => id === command.ability);
    await this.pick(actor.name, ...[menu, name, ELEMENTS[command.element]?.name].filter(Boolean));
    if (targets) await this.button(nameOf(command.target ?? targets[0].id)).click();
  }
}
