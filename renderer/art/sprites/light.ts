/** Shapes of light for additive blending. Each fades to nothing at its edges, unless it is to be stretched. */
import type { Drawing } from '../drawing.ts';
import { bell, paintRaster, rgbFromHex, smoothstep } from '../kit/raster.ts';
import type { Size } from '../picture.ts';

/** How much light there is at a point whose coordinates run from -1 to 1. Above 1, it burns to white. */
type Brightness = (x: number, y: number) => number;

function light(size: Size, brightness: Brightness): (colour: string) => Drawing {
  return (colour) => {
    const [red, green, blue] = rgbFromHex(colour);
    const paint: Drawing['paint'] = () => [
      paintRaster(size, 1, (x, y) => {
        const amount = brightness((2 * x) / size.width - 1, (2 * y) / size.height - 1);
        const heat = smoothstep(0.8, 2, amount);
        return [red + (1 - red) * heat, green + (1 - green) * heat, blue + (1 - blue) * heat, amount];
      }),
    ];
    return { ...size, density: 1, paint };
  };
}

export const glow = light({ width: 128, height: 128 }, (x, y) => {
  const radius = Math.min(1, Math.hypot(x, y));
  return (1 - radius) ** 2 / (1 + 7 * radius);
});

export const flame = light({ width: 256, height: 64 }, (x, y) => {
  const strength = (x + 1) / 2;
  const shockDiamonds = 1 + 0.22 * Math.cos((1 - strength) * 34);
  const plume = bell(y, 0.42 * strength ** 0.6 + 0.015) * (strength ** 1.5 + 0.7 * strength ** 5);
  return plume * shockDiamonds * smoothstep(1, 0.97, x);
});

export const beam = light(
  { width: 128, height: 64 },
  (_, y) => 1.5 * bell(y, 0.15) + 0.6 * (1 - Math.abs(y)) ** 2,
);

export const ring = light({ width: 256, height: 256 }, (x, y) => {
  const outside = Math.hypot(x, y) - 0.9;
  const wake = outside < 0 ? Math.exp(outside * 11) : bell(outside, 0.035);
  return 1.1 * bell(outside, 0.016) + 0.45 * wake;
});

export const spark = light({ width: 128, height: 32 }, (x, y) => {
  const strength = smoothstep(-1, 0.7, x) * smoothstep(1, 0.7, x);
  return strength * (1.7 * bell(y, 0.05 + 0.17 * strength) + 0.35 * (1 - Math.abs(y)) ** 2);
});

/** How near a point is to a wall of a grid of unit hexagons: 0 on the wall, 0.5 in a cell's middle. */
function hexagonDepth(x: number, y: number): number {
  const rowPitch = Math.sqrt(3);
  const reach = (shift: number): number => {
    const across = Math.abs(x + shift - Math.round(x + shift));
    const down = Math.abs(y / rowPitch + shift - Math.round(y / rowPitch + shift)) * rowPitch;
    return Math.max(across, (across + down * rowPitch) / 2);
  };
  return 0.5 - Math.min(reach(0), reach(0.5));
}

export const bubble = light({ width: 256, height: 256 }, (x, y) => {
  const radius = Math.hypot(x, y) / 0.92;
  const rim = 0.75 * bell(radius - 1, 0.014);
  if (radius >= 1) return rim + 0.5 * bell(radius - 1, 0.035);
  const bulge = (4.2 * Math.asin(radius)) / radius;
  const wall = bell(hexagonDepth(x * bulge, y * bulge), 0.035);
  const highlight = 0.2 * bell(Math.hypot(x - 0.4, y + 0.5), 0.2);
  return rim + 0.03 + 0.45 * radius ** 7 + wall * (0.04 + 0.24 * radius ** 3) + highlight;
});
