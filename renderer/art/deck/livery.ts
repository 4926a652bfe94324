export type Livery = 'pirate' | 'rocket' | 'derelict';

interface Finish {
  /** The top of a wall, and the bright line along its edges. */
  cap: string;
  capEdge: string;
  /** How strongly the lamps burn. */
  power: number;
  /** Stains for each tile of floor. */
  grime: number;
}

export const FINISHES: Record<Livery, Finish> = {
  pirate: { cap: '#62547e', capEdge: '#cbb8d4', power: 1, grime: 0.09 },
  rocket: { cap: '#8590b0', capEdge: '#eef0f6', power: 1.1, grime: 0.02 },
  derelict: { cap: '#665252', capEdge: '#b89c88', power: 0.66, grime: 0.2 },
};
