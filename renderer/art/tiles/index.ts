import type { AtlasDrawing } from '../drawing.ts';
import { exteriorTiles } from './exterior.ts';
import { interiorTiles } from './interior.ts';

export function deckTiles(): AtlasDrawing {
  return { density: 2, frames: { ...interiorTiles(), ...exteriorTiles() } };
}
