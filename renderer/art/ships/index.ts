export { blitz } from './blitz.ts';
export { guardian } from './guardian.ts';
export { lauren } from './lauren.ts';
export { reaver } from './reaver.ts';
export { rocket } from './rocket.ts';
export { spangles } from './spangles.ts';
export { sparky } from './sparky.ts';
