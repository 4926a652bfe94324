import type { DeckCommand } from '../../deck/model/commands.ts';
import { seconds } from '../../deck/model/time.ts';
import type { DeckPolicy } from './player.ts';

/** Gives any order to any officer. It leaves only once the objective is settled. */
export const randomPolicy: DeckPolicy = (plan, luck) => ({
  glance: seconds(1),
  act({ view, send }) {
    if (view.objective.state !== 'open' && send({ type: 'leave' })) return;
    const { id } = luck.pick(view.squad).unit;
    const officers = [id];
    const room = luck.pick(plan.rooms);
    const to = { x: room.x + luck.integer(0, room.width - 1), y: room.y + luck.integer(0, room.height - 1) };
    const toss = (): boolean => luck.fraction() < 0.5;
    send(
      luck.pick<DeckCommand>([
        { type: 'move', officers, to, queue: toss() },
        { type: 'attack', officers, target: luck.pick(view.units).id, queue: toss() },
        { type: 'use', officers, site: luck.pick(view.sites).id, queue: toss() },
        { type: 'skill', officer: id, at: luck.pick(view.units).tile },
        { type: 'hold', officers, on: toss() },
        { type: 'standGround', officers, on: toss() },
        { type: 'stop', officers },
      ]),
    );
  },
});
