export { strongbox } from './strongbox.ts';
