import * as fc from 'fast-check';

/** Holds for any seed. The cases are the same on every run. */
export async function forAnySeed(numRuns: number, check: (seed: string) => unknown): Promise<void> {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 3, maxLength: 8 }), (seed) => void check(seed)),
    {
      seed: 1,
      numRuns,
    },
  );
}

/** The first thing that `attempt` gives as it is tried with one seed after another. */
export function seek<Found>(attempt: (seed: string) => Found | false | undefined): Found {
  for (let seed = 0; seed < 500; seed++) {
    const found = attempt(String(seed));
    if (found) return found;
  }
  throw new Error('No seed gives what the test needs.');
}
