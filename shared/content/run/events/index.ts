import type { RunEvent } from '../../../run/model/content.ts';

export const EVENTS: readonly RunEvent[] = [
  {
    key: 'strongbox',
    title: 'The Strongbox',
    story: 'A strongbox tumbles past, ticking. It could be a lock with a timer. It could be the other thing.',
    choices: [
      {
        label: 'Haul it in',
        outcomes: [
          { percent: 60, story: 'It was a lock with a timer.', changes: [{ kind: 'module' }] },
          { percent: 40, story: 'It was the other thing.', changes: [{ kind: 'hull', amount: -12 }] },
        ],
      },
      {
        label: 'Open it outside',
        needs: { officer: 'engineer' },
        outcomes: [{ story: 'It was both. The money survives.', changes: [{ kind: 'scrap', amount: 25 }] }],
      },
      {
        label: 'Let it tick',
        outcomes: [{ story: 'Some time later, there is a new star behind you.', changes: [] }],
      },
    ],
  },
];
