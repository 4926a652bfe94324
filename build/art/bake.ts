import { hash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import type { Drawing } from '../../renderer/art/drawing.ts';
import * as tableaux from '../../renderer/art/events/index.ts';
import { drawingOf } from '../../renderer/art/events/parts/tableau.ts';
import { figures, portraits } from '../../renderer/art/figures/index.ts';
import { logo } from '../../renderer/art/logo.ts';
import { mapArt } from '../../renderer/art/map/index.ts';
import { moduleArt } from '../../renderer/art/modules/index.ts';
import type { Atlas, FigurePicture, Picture, ShipPicture, SkyPicture } from '../../renderer/art/picture.ts';
import { props } from '../../renderer/art/props/index.ts';
import * as ships from '../../renderer/art/ships/index.ts';
import { skies } from '../../renderer/art/skies/index.ts';
import { sprites } from '../../renderer/art/sprites/index.ts';
import { deckTiles } from '../../renderer/art/tiles/index.ts';
import { weaponCards } from '../../renderer/art/weapons/cards.ts';
import { bakeAtlas } from './atlas.ts';
import { cached } from './cache.ts';
import { render } from './render.ts';
import { bakeShip } from './ship.ts';

/** The exports of `virtual:art`, with paths within the cache folder in place of addresses. */
export interface Art {
  ships: Record<string, ShipPicture>;
  skies: Record<string, SkyPicture>;
  sprites: Record<string, Picture>;
  logo: Picture;
  mapArt: Record<string, Picture>;
  moduleArt: Record<string, Picture>;
  eventArt: Record<string, Picture>;
  figures: Record<string, FigurePicture>;
  portraits: Record<string, Picture>;
  weaponCards: Record<string, Picture>;
  props: Atlas;
  deckTiles: Atlas;
}

const ROOT = path.resolve(import.meta.dirname, '../..');

/** The sources that any picture may depend on. */
const COMMON_SOURCES = ['build/art/{atlas,bake,cache,render,ship}.ts', 'renderer/art/{palette.ts,kit/*.ts}'];

/** Changes when the given sources do, or the common ones, or the image libraries. */
function fingerprintOf(...patterns: string[]): string {
  const files = globSync([...COMMON_SOURCES, ...patterns], { cwd: ROOT }).toSorted();
  const sources = files.map((file) => readFileSync(path.join(ROOT, file), 'utf8'));
  return hash('sha256', JSON.stringify([sharp.versions, sources]));
}

function bakeDrawing(name: string, fingerprint: string, drawing: Drawing): Promise<Picture> {
  const { width, height } = drawing;
  return cached(name, fingerprint, async (store) => ({
    width,
    height,
    url: await store(await render(drawing)),
  }));
}

async function bakeEach<Source, Baked>(
  sources: Record<string, Source>,
  bake: (name: string, source: Source) => Promise<Baked>,
): Promise<Record<string, Baked>> {
  const entries = Object.entries(sources).map(
    async ([name, source]) => [name, await bake(name, source)] as const,
  );
  return Object.fromEntries(await Promise.all(entries));
}

type DeckArt = Pick<Art, 'figures' | 'portraits' | 'weaponCards' | 'props' | 'deckTiles'>;

async function bakeDeckArt(): Promise<DeckArt> {
  const ofFigures = fingerprintOf('renderer/art/{figures,weapons}/**/*.ts');
  const ofFolder = (folder: string): string =>
    fingerprintOf(`renderer/art/{${folder}/**/*,deck/metrics}.ts`, 'shared/deck/plan/{props,types}.ts');
  const [figurePictures, portraitPictures, cardPictures, propAtlas, tileAtlas] = await Promise.all([
    bakeEach(figures, (name, draw) =>
      cached(name, ofFigures, async (store) => {
        const figure = draw();
        return { ...figure, ...(await bakeAtlas(figure, store)) };
      }),
    ),
    bakeEach(portraits, (name, portrait) => bakeDrawing(`portrait-${name}`, ofFigures, portrait)),
    bakeEach(weaponCards, (name, card) => bakeDrawing(`card-${name}`, ofFigures, card)),
    cached('props', ofFolder('props'), (store) => bakeAtlas(props(), store)),
    cached('deck-tiles', ofFolder('tiles'), (store) => bakeAtlas(deckTiles(), store)),
  ]);
  return {
    figures: figurePictures,
    portraits: portraitPictures,
    weaponCards: cardPictures,
    props: propAtlas,
    deckTiles: tileAtlas,
  };
}

/** A ship is plain data, and so its own fingerprint: changing one leaves the others cached. */
function bakeShips(): Promise<Art['ships']> {
  const common = fingerprintOf();
  return bakeEach(ships, (name, ship) =>
    cached(name, common + JSON.stringify(ship), (store) => bakeShip(ship, store)),
  );
}

function bakeSkies(): Promise<Art['skies']> {
  const ofSkies = fingerprintOf('renderer/art/skies/*.ts');
  return bakeEach(skies, async (name, sky) => ({ ...(await bakeDrawing(name, ofSkies, sky)), sun: sky.sun }));
}

/** Bakes the drawings of one folder, all of which are baked again when any of them changes. */
function bakeFolder(folder: string, drawings: Record<string, Drawing>): Promise<Record<string, Picture>> {
  const fingerprint = fingerprintOf(`renderer/art/${folder}/*.ts`);
  return bakeEach(drawings, (name, drawing) => bakeDrawing(`${folder}-${name}`, fingerprint, drawing));
}

/** Like a ship, a tableau is its own fingerprint. */
function bakeEventArt(): Promise<Art['eventArt']> {
  const ofFraming = fingerprintOf('renderer/art/events/parts/tableau.ts');
  return bakeEach(tableaux, (name, tableau) =>
    bakeDrawing(`event-${name}`, ofFraming + JSON.stringify(tableau), drawingOf(tableau)),
  );
}

export async function bakeArt(): Promise<Art> {
  const [
    deck,
    eventArt,
    shipPictures,
    spritePictures,
    modulePictures,
    mapPictures,
    logoPicture,
    skyPictures,
  ] = await Promise.all([
    bakeDeckArt(),
    bakeEventArt(),
    bakeShips(),
    bakeFolder('sprites', sprites),
    bakeFolder('modules', moduleArt),
    bakeFolder('map', mapArt),
    bakeDrawing('logo', fingerprintOf('renderer/art/logo.ts'), logo),
    // Skies hold this thread for seconds, so they go last, when sharp's threads have work to get on with.
    bakeSkies(),
  ]);
  return {
    ...deck,
    eventArt,
    ships: shipPictures,
    sprites: spritePictures,
    moduleArt: modulePictures,
    mapArt: mapPictures,
    logo: logoPicture,
    skies: skyPictures,
  };
}
