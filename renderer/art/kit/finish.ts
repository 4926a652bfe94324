/** The lighting, weathering and ink that make a stack of plates look like one thing. */
import type { Cutout, ShipDrawing } from '../drawing.ts';
import { MATERIAL_GRADIENTS } from './materials.ts';
import { element, type Frame, type Markup, placed, svgDocument } from './svg.ts';

interface Edge {
  /** The direction in which the light travels, and how far it reaches in. */
  dx: number;
  dy: number;
  blur: number;
  colour: string;
  opacity: number;
}

const EDGES: Record<string, Edge> = {
  coreShadow: { dx: 5, dy: -9, blur: 5, colour: '#0a0a24', opacity: 0.34 },
  warmWrap: { dx: -4, dy: 4, blur: 3, colour: '#ffcfa8', opacity: 0.3 },
  coolFill: { dx: 0.6, dy: -1.2, blur: 0, colour: '#47b8ff', opacity: 0.6 },
  warmRim: { dx: -1.3, dy: 1.3, blur: 0, colour: '#ffd4b0', opacity: 0.95 },
};

/** Colours a sliver along one side of whatever the steps before it have drawn. */
function edgeLight({ dx, dy, blur, colour, opacity }: Edge, under: string, result: string): Markup {
  return [
    element('feOffset', { in: 'solid', dx, dy }),
    blur > 0 ? element('feGaussianBlur', { stdDeviation: blur }) : [],
    element('feComposite', { in: 'solid', operator: 'out', result: 'sliver' }),
    element('feFlood', { 'flood-color': colour, 'flood-opacity': opacity }),
    element('feComposite', { in2: 'sliver', operator: 'in' }),
    element('feComposite', { in2: under, operator: 'atop', result }),
  ];
}

/** Cast shadows are left out of the silhouette, or the rim light would fall on them. */
const SILHOUETTE = element(
  'feComponentTransfer',
  { in: 'SourceAlpha', result: 'solid' },
  element('feFuncA', { type: 'linear', slope: 5, intercept: -4 }),
);

/** Noise is the slowest step, so one patch of it is repeated. Its faint joins pass for panel edges. */
const GRIME_PATCH = { width: 170, height: 100 };

function weathering(region: Frame): Markup {
  const patch = { x: region.x, y: region.y, ...GRIME_PATCH };
  const noise = { type: 'fractalNoise', baseFrequency: '.035 .11', numOctaves: 4, seed: 4 };
  return [
    SILHOUETTE,
    element('feTurbulence', { ...patch, ...noise }),
    element('feColorMatrix', { values: '0 0 0 0 .05 0 0 0 0 .04 0 0 0 0 .12 .62 0 0 0 -.26' }),
    element('feTile', {}),
    element('feComposite', { in2: 'SourceGraphic', operator: 'atop', result: 'shaded' }),
    Object.values(EDGES).map((edge) => edgeLight(edge, 'shaded', 'shaded')),
  ];
}

function merged(...layers: string[]): Markup {
  return element(
    'feMerge',
    {},
    layers.map((layer) => element('feMergeNode', { in: layer })),
  );
}

const NEAR_GLOW = element('feGaussianBlur', { stdDeviation: 2, result: 'near' });

const GLOW: Markup = [
  NEAR_GLOW,
  element('feGaussianBlur', { in: 'SourceGraphic', stdDeviation: 7, result: 'far' }),
  merged('far', 'far', 'near', 'SourceGraphic'),
];

const TIGHT_GLOW: Markup = [NEAR_GLOW, merged('near', 'near', 'SourceGraphic')];

/** A blur cut off sharply makes a rounder outline than dilation does, and sooner. */
function inking(weight: number): Markup {
  return [
    SILHOUETTE,
    element('feGaussianBlur', { stdDeviation: weight * 0.7 }),
    element('feColorMatrix', { values: '0 0 0 0 .03 0 0 0 0 .02 0 0 0 0 .07 0 0 0 9 -.25', result: 'ink' }),
    edgeLight({ dx: -weight, dy: weight, blur: 0, colour: '#fff0e6', opacity: 0.5 }, 'SourceGraphic', 'lit'),
    merged('ink', 'lit'),
  ];
}

function filtered(id: string, steps: Markup, region: Frame, parts: Markup): Markup {
  const settings = { id, ...region, filterUnits: 'userSpaceOnUse', 'color-interpolation-filters': 'sRGB' };
  return [element('filter', settings, steps), element('g', { filter: `url(#${id})` }, parts)];
}

/** The finished ship. `frame` is in layout pixels, around the drawing's origin. */
export function finishedShip(
  { scale, body, lights }: Pick<ShipDrawing, 'scale' | 'body' | 'lights'>,
  frame: Frame,
): string {
  const { x, y, width, height } = frame;
  const region = { x: x / scale, y: y / scale, width: width / scale, height: height / scale };
  return svgDocument(
    frame,
    MATERIAL_GRADIENTS,
    placed(
      { scale },
      filtered('weathering', weathering(region), region, body),
      filtered('glow', GLOW, region, lights),
    ),
  );
}

/** A piece of a figure, or a prop, outlined so that it stands out from any floor. */
export function inked(frame: Frame, weight: number, body: Markup, lights?: Markup): Cutout {
  const layers = [
    filtered('ink', inking(weight), frame, body),
    lights ? filtered('glow', TIGHT_GLOW, frame, lights) : [],
  ];
  return unfinished(frame, layers);
}

/** A piece of a large hull, finished as a ship is. */
export function weathered(frame: Frame, ...body: Markup[]): Cutout {
  return unfinished(frame, filtered('weathering', weathering(frame), frame, body));
}

/** Parts as they are drawn, with no outline and no weathering. */
export function unfinished(frame: Frame, ...parts: Markup[]): Cutout {
  return { frame, layer: svgDocument(frame, MATERIAL_GRADIENTS, parts) };
}

/** Only the solid parts, which are quick to render and can be measured. */
export function bareShip({ scale, body }: ShipDrawing, frame: Frame): string {
  const noShadows = element('style', {}, '.cast-shadow { display: none }');
  return svgDocument(frame, noShadows, MATERIAL_GRADIENTS, placed({ scale }, body));
}
