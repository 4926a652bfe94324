/** Layout pixels for each unit of an ordinary figure. */
export const FIGURE_SCALE = 0.54;
export const FIGURE_DENSITY = 3;
/** The width of the outline, in a figure's units. */
export const FIGURE_INK = 2;
