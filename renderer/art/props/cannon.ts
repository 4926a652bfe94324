import { PROPS } from '../../../shared/deck/plan/props.ts';
import { hazardStripes } from '../kit/hazard.ts';
import { gun, vents } from '../kit/machinery.ts';
import { block, disc, plate } from '../kit/plates.ts';
import { type Markup, placed, stroke } from '../kit/svg.ts';
import { PALETTE } from '../palette.ts';
import { cabinet, embers, type Prop, ruin, standing } from './parts/prop.ts';

const BREECH = 'M-36,-18 L-28,-26 L0,-26 L8,-19 L8,0 L0,6 L-36,6Z';

const carriage: Markup = [cabinet(70, 16, 8, 'steel'), hazardStripes(-33, 12, 66, 4)];
const barrel: Markup = [gun(0, -10, 42, 12), block(18, -18, 4, 16, 'gold')];
const breech: Markup = [
  plate(BREECH, 'bone'),
  plate('M-30,-19 L-26,-26 L0,-26 L6,-19Z', 'red'),
  disc(-8, -4, 7, 'dark'),
  disc(-8, -4, 3, 'gold'),
  vents(-30, -6, 3, 8),
];

export const cannon: Prop = {
  0: standing(PROPS.cannon, [carriage, barrel, breech], stroke('M-30,-13 h14', PALETTE.plasma, 2)),
  wrecked: standing(
    PROPS.cannon,
    [carriage, placed({ x: -4, degrees: 20 }, barrel), breech, ruin(BREECH, -16, -11)],
    embers(-16, -11),
  ),
};
