import { type Markup, verticalGradient } from './svg.ts';

/** Four tones from lit to shadowed. The shadows lean violet, which ties every fleet to the sky. */
const MATERIALS = {
  white: ['#fffaf0', '#dfe1e6', '#939db8', '#454d70'],
  steel: ['#8593b3', '#4d5878', '#2b324c', '#171b2e'],
  dark: ['#39405c', '#20253a', '#131626', '#0a0c16'],
  orange: ['#ffc067', '#f5822e', '#b8461f', '#5e2020'],
  blue: ['#8fd0ff', '#3d86e0', '#26479c', '#1a2356'],
  mint: ['#b6ffe0', '#3fd0a4', '#1a8580', '#124052'],
  gold: ['#fff0a8', '#f2be3c', '#a86c22', '#4e301c'],
  glass: ['#d9fbff', '#39b9e8', '#12467e', '#0a1836'],
  red: ['#ff8a7a', '#d92f48', '#84163a', '#380d2a'],
  obsidian: ['#8a7799', '#4b3b60', '#291e3c', '#130d20'],
  bone: ['#f3dcc6', '#b99f9e', '#6d5871', '#33253f'],
  ivory: ['#fff6e6', '#f0dcc8', '#c4a8a4', '#7a6078'],
  rust: ['#e0a070', '#a8623e', '#6e3a30', '#38202a'],
  olive: ['#b4c0a0', '#72836e', '#45544e', '#222c34'],
  violet: ['#e2b0ff', '#9a55d0', '#562a8a', '#26154a'],
  fair: ['#ffe9d2', '#f7c7a0', '#dc9a7c', '#9c5c5c'],
  tan: ['#f2c492', '#d59a62', '#ac6c48', '#6e3e3c'],
  umber: ['#bc8660', '#935c3e', '#6c3e30', '#42242a'],
} as const;

export type Material = keyof typeof MATERIALS;

export const MATERIAL_GRADIENTS: Markup = Object.entries(MATERIALS).map(
  ([name, [lit, base, shade, shadow]]) =>
    verticalGradient(name, { 0: lit, 34: base, 74: shade, 100: shadow }),
);

/** The colours of running lights. */
export const LIGHT = { cyan: '#7fe9ff', red: '#ff4a5e', window: '#ffe2a0', white: '#ffffff' } as const;

/** The colour of drawn lines and deep holes. */
export const INK = '#1a1020';
