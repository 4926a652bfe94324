export { arcgun } from './arcgun.ts';
export { axe } from './axe.ts';
export { carbine } from './carbine.ts';
export { flamer } from './flamer.ts';
export { launcher } from './launcher.ts';
export { longrifle } from './longrifle.ts';
export { pistol } from './pistol.ts';
export { scattergun } from './scattergun.ts';
