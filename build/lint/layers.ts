import type { OxlintOverride } from 'oxlint';

/** Each folder may import from the ranks before its own, and never from a neighbour in its rank. */
const RANKS = {
  shared: [['core'], ['ecs'], ['battle', 'deck'], ['run'], ['content', 'bots', 'save']],
  renderer: [['director', 'art', 'host'], ['input'], ['stage', 'ui', 'audio']],
  electron: [['host'], ['shell', 'loopback']],
} as const satisfies Record<string, readonly (readonly string[])[]>;

type Area = keyof typeof RANKS;

/** What no file of an area may import. */
const OFF_LIMITS: Record<Area, readonly string[]> = {
  shared: ['**/renderer/**', '**/electron/**', '**/build/**', 'node:*', 'preact', 'preact/*', '@preact/*'],
  renderer: ['**/electron/**', '**/build/**', 'node:*'],
  electron: ['**/renderer/**', '**/build/**'],
};

/** Libraries that one folder wraps for everyone else. */
const OWNED_LIBRARIES: Record<string, readonly string[]> = {
  'shared/ecs': ['ecsy', 'ecsy/**'],
  'renderer/stage': ['phaser'],
  'electron/shell': ['electron', 'electron/*'],
};

function restrict(area: Area, path: string, folders: readonly string[]): OxlintOverride {
  const libraries = Object.entries(OWNED_LIBRARIES).flatMap(([owner, names]) =>
    owner === path ? [] : names,
  );
  const message = `${path}/ may not import this: see "Layers" in docs/architecture.md.`;
  const patterns = [
    { group: [...OFF_LIMITS[area], ...libraries], message },
    {
      regex: `^(\\.\\./)+(${area}/)?(${['main\\.tsx?$', ...folders.map((f) => `${f}/`)].join('|')})`,
      message,
    },
  ];
  return { files: [`${path}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

function overridesOf(area: Area): OxlintOverride[] {
  const ranks: readonly (readonly string[])[] = RANKS[area];
  const perFolder = ranks.flatMap((rank, index) =>
    rank.map((folder) => {
      const notBelow = ranks.slice(index).flat();
      return restrict(
        area,
        `${area}/${folder}`,
        notBelow.filter((other) => other !== folder),
      );
    }),
  );
  return [restrict(area, area, []), ...perFolder];
}

export const layerOverrides: OxlintOverride[] = (['shared', 'renderer', 'electron'] as const).flatMap(
  overridesOf,
);
