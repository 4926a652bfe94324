import type { Point, Size } from '../picture.ts';

/** SVG elements, back to front. Nesting lets a drawing name its parts and list them. */
export type Markup = string | readonly Markup[];

export interface Frame extends Point, Size {}

function flatten(markup: Markup): string {
  return typeof markup === 'string' ? markup : markup.map(flatten).join('');
}

export function element(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: Markup[]
): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<${tag}${pairs.join('')}>${flatten(children)}</${tag}>`;
}

/** A document that shows `frame`, and fills whatever size it is rendered at. */
export function svgDocument({ x, y, width, height }: Frame, ...content: Markup[]): string {
  const viewBox = `${x} ${y} ${width} ${height}`;
  const xmlns = 'http://www.w3.org/2000/svg';
  return element('svg', { xmlns, width, height, viewBox, preserveAspectRatio: 'none' }, content);
}

export function centredFrame({ width, height }: Size): Frame {
  return { x: -width / 2, y: -height / 2, width, height };
}

export function repeat<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export type Placement = Partial<Point & { degrees: number; scale: number }>;

/** Scales, turns and then moves a group of parts. */
export function placed({ x = 0, y = 0, degrees = 0, scale = 1 }: Placement, ...parts: Markup[]): string {
  return element('g', { transform: `translate(${x} ${y}) rotate(${degrees}) scale(${scale})` }, parts);
}

/** Flattens parts that lie level, as the deck's three-quarter view does. */
export function squashed(ratio: number, ...parts: Markup[]): string {
  return element('g', { transform: `scale(1 ${ratio})` }, parts);
}

export function faded(opacity: number, ...parts: Markup[]): string {
  return element('g', { opacity }, parts);
}

/** An id made from what it names, so that pure functions can define things without clashing. */
function idFor(content: string): string {
  return `i${content.replaceAll(/\W/g, (mark) => `_${mark.charCodeAt(0)}_`)}`;
}

/** Shows only what falls inside `path`. */
export function clipped(path: string, ...parts: Markup[]): Markup {
  const id = idFor(path);
  return [
    element('clipPath', { id }, element('path', { d: path, 'clip-rule': 'evenodd' })),
    element('g', { 'clip-path': `url(#${id})` }, parts),
  ];
}

/** A gradient's stops, from a table of percentage to colour. */
function stops(colours: Record<number, string>): Markup {
  return Object.entries(colours).map(([percent, colour]) =>
    element('stop', { offset: `${percent}%`, 'stop-color': colour }),
  );
}

/** A gradient, from top to bottom, to be used as `url(#id)`. */
export function verticalGradient(id: string, colours: Record<number, string>): string {
  return element('linearGradient', { id, x2: 0, y2: 1 }, stops(colours));
}

/** Fills `path` with a gradient from its centre outwards. */
export function radialFill(path: string, colours: Record<number, string>): Markup {
  const id = idFor(JSON.stringify(colours));
  return [element('radialGradient', { id }, stops(colours)), fill(path, `url(#${id})`)];
}

/** Fills `path` with a gradient from top to bottom. */
export function verticalFill(path: string, colours: Record<number, string>): Markup {
  const id = idFor(`vertical${JSON.stringify(colours)}`);
  return [verticalGradient(id, colours), fill(path, `url(#${id})`)];
}

export function fill(path: string, colour: string, opacity = 1): string {
  return element('path', { d: path, fill: colour, 'fill-opacity': opacity, 'fill-rule': 'evenodd' });
}

export function stroke(path: string, colour: string, width: number, opacity = 1): string {
  return element('path', {
    d: path,
    fill: 'none',
    stroke: colour,
    'stroke-width': width,
    'stroke-opacity': opacity,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  });
}
