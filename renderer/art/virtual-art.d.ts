/** Baked from this folder by `build/art/plugin.ts`. */
declare module 'virtual:art' {
  export type Atlas = import('./picture.ts').Atlas;
  export type FigurePicture = import('./picture.ts').FigurePicture;
  export type Picture = import('./picture.ts').Picture;
  export type ShipPicture = import('./picture.ts').ShipPicture;
  export type SkyPicture = import('./picture.ts').SkyPicture;

  export const ships: Record<string, ShipPicture>;
  export const skies: Record<string, SkyPicture>;
  export const sprites: Record<string, Picture>;
  export const logo: Picture;
  export const mapArt: Record<string, Picture>;
  export const moduleArt: Record<string, Picture>;
  export const eventArt: Record<string, Picture>;
  export const figures: Record<string, FigurePicture>;
  export const portraits: Record<string, Picture>;
  export const weaponCards: Record<string, Picture>;
  export const props: Atlas;
  export const deckTiles: Atlas;
}
