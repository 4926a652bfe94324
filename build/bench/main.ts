import { availableParallelism, machine, type } from 'node:os';
import { timeScreens } from './screens.ts';
import { timeSimulator } from './simulator.ts';

// A new seed each time, so that nothing can be tuned to the inputs.
const seed = `bench ${Date.now()}`;

console.log(
  `${type()} ${machine()}, ${availableParallelism()} cores, Node ${process.version}, seed "${seed}"`,
);
console.table(await timeSimulator(seed));
console.table(await timeScreens(seed));
