import { expect, test } from 'vitest';
import type { Change } from '../../../../shared/run/model/change.ts';
import type { OptionView } from '../../../../shared/run/view/types.ts';
import { defaultOption } from './default-option.ts';

function outcome(percent: number, change: Change): OptionView['outcomes'][number] {
  return { percent, changes: [{ change, title: '', text: '' }] };
}

const GAIN: Change = { kind: 'scrap', amount: 10 };
const safe: OptionView = {
  label: 'Safe',
  cost: 0,
  needs: null,
  refusal: null,
  role: null,
  outcomes: [outcome(100, GAIN)],
};
const unwise: readonly OptionView[] = [
  { ...safe, cost: 20 },
  { ...safe, refusal: 'Needs: Medic.' },
  { ...safe, outcomes: [outcome(50, GAIN), outcome(50, GAIN)] },
  { ...safe, outcomes: [outcome(100, { kind: 'hull', amount: -5 })] },
  { ...safe, outcomes: [outcome(100, { kind: 'pursuit', amount: 1 })] },
  { ...safe, outcomes: [outcome(100, { kind: 'battle' })] },
];

test('Enter takes the option that the rules name', () => {
  const named: OptionView = { ...safe, role: 'take' };
  expect(defaultOption([named, safe])).toBe(named);
});

test('otherwise it passes over whatever costs, gambles, harms or is refused', () => {
  expect(defaultOption([safe, ...unwise])).toBe(safe);
});

test('with nothing safe, it takes a known loss before a gamble, and never spends scrap', () => {
  const [dear, refused, gamble, loss] = unwise;
  expect(defaultOption([loss, gamble, dear, refused])).toBe(loss);
  expect(defaultOption([gamble, dear, refused])).toBe(gamble);
});
