/** How one game went, for the simulator to add up. */
export interface GameResult {
  readonly verdict: 'win' | 'loss' | 'unfinished';
  /** Abilities performed, by either team, or deck ticks. */
  readonly steps: number;
  /** Attacks that landed. */
  readonly hits: number;
  readonly reloads: number;
  /** The game's last state. It is a function so that taking it is not timed as play. */
  readonly finalState: () => object;
}
