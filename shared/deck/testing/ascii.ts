import { pointsIn } from '../../core/geometry.ts';
import type { Deck } from '../deck.ts';

const DOORS = { open: '/', cut: '/', closed: '+', locked: 'L', sealed: 'S' };

/** What the player sees, as text: officers by number, others by initial, `o` for a prop and `^` for fire. */
export function ascii(deck: Deck): string {
  const { plan } = deck;
  const view = deck.view();
  const rows = plan.rows.map((row) => row.split(''));
  const put = ({ x, y }, mark) => (rows[y][x] = mark);
  for (const [index, room] of plan.rooms.entries()) {
    if (view.rooms[index].sight === 'unexplored') for (const tile of pointsIn(room)) put(tile, ':');
  }
  for (const tile of plan.props.flatMap(pointsIn)) put(tile, 'o');
  for (const door of view.doors) put(door, DOORS[door.state]);
  for (const fire of view.fires) put(fire, '^');
  for (const area of view.telegraphs) put(area, '!');
  put(plan.breach, '@');
  const legend = view.units.map((unit) => {
    const number = view.squad.findIndex((officer) => officer.unit.id === unit.id) + 1;
    put(unit.tile, number > 0 ? String(number) : unit.kind[0].toUpperCase());
    return `${number || ''} ${unit.kind} ${unit.health} ${unit.activity} ${unit.tile.x},${unit.tile.y}`;
  });
  const title = `${(view.tick / 60).toFixed(1)} s  ${view.objective.title}: ${view.objective.state}`;
  return [title, ...rows.map((row, y) => `${row.join('')} ${legend[y] ?? ''}`)].join('\n');
}
