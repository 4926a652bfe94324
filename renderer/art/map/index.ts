import type { Drawing } from '../drawing.ts';
import { badges } from './badges.ts';
import { scrap } from './scrap.ts';

export const mapArt: Record<string, Drawing> = { ...badges, scrap };
