import {
  eventArt,
  figures,
  mapArt,
  moduleArt,
  ships,
  skies,
  sprites,
  weaponCards,
  type FigurePicture,
  type Picture,
  type ShipPicture,
  type SkyPicture,
} from 'virtual:art';

function lookUp<Entry>(table: Record<string, Entry>, noun: string, key: string): Entry {
  const entry = table[key];
  if (!entry) throw new Error(`There is no picture of the ${noun} "${key}".`);
  return entry;
}

export const eventPicture = (key: string): Picture => lookUp(eventArt, 'event', key);
export const mapPicture = (key: string): Picture => lookUp(mapArt, 'map symbol', key);
export const modulePicture = (key: string): Picture => lookUp(moduleArt, 'module', key);
export const shipPicture = (key: string): ShipPicture => lookUp(ships, 'ship', key);
export const skyPicture = (key: string): SkyPicture => lookUp(skies, 'sky', key);
export const spritePicture = (key: string): Picture => lookUp(sprites, 'sprite', key);
export const figurePicture = (key: string): FigurePicture => lookUp(figures, 'figure', key);
export const weaponPicture = (key: string): Picture => lookUp(weaponCards, 'weapon', key);
