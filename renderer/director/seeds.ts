import { Random } from '../../shared/core/random.ts';

const ADJECTIVES =
  'amber bitter brazen cinder hollow iron lucky pale restless rusty silent stray sullen velvet wild'.split(
    ' ',
  );
const NOUNS =
  'anchor beacon comet corsair ember gale harbour kestrel lantern orbit quasar rivet signal tether wake'.split(
    ' ',
  );

/** A new seed that is easy to read out and type in. */
export function inventSeed(): string {
  const random = new Random([...crypto.getRandomValues(new Int32Array(4))]);
  return `${random.pick(ADJECTIVES)} ${random.pick(NOUNS)} ${random.integer(100, 999)}`;
}
