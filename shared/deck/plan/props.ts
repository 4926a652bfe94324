export interface PropShape {
  readonly width: number;
  readonly height: number;
  /** Nobody walks through a prop. A `low` one gives cover, and a `solid` one also blocks sight. */
  readonly bulk: 'low' | 'solid';
}

const small: PropShape = { width: 1, height: 1, bulk: 'low' };
const wide: PropShape = { ...small, width: 2 };
const tall: PropShape = { ...small, height: 2 };

export const PROPS = {
  crate: small,
  barrels: small,
  barricade: small,
  console: small,
  helm: tall,
  reactor: { width: 3, height: 3, bulk: 'solid' },
  bunk: tall,
  table: wide,
  chest: small,
  locker: small,
  workbench: wide,
  cannon: wide,
  cradle: { width: 2, height: 2, bulk: 'low' },
  cell: small,
  pillar: { ...small, bulk: 'solid' },
} as const satisfies Record<string, PropShape>;

export type PropKind = keyof typeof PROPS;
export const PROP_KINDS = Object.keys(PROPS) as PropKind[];
