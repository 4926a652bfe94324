import { TRAIT_ICONS } from './trait-icons.ts';

/** The HUD's icons: each is one path in a 24 by 24 box, filled by the even-odd rule. */
export const ICONS = {
  // Elements
  kinetic: 'M1 4l8 8-8 8h5l8-8-8-8zM10 4l8 8-8 8h5l8-8-8-8z',
  plasma: 'M12 1c1 6 8 8 8 14a8 8 0 0 1-16 0c0-3 2-5 3-7 1 2 1 3 3 4 1-4 0-7 2-11z',
  ion: 'M15 0L4 14h6l-2 10 12-15h-7z',
  radiation:
    'M10.3 9L6.5 2.5A11 11 0 0 0 1 12h7.5zM13.7 9l3.8-6.5A11 11 0 0 1 23 12h-7.5zM10.3 15l-3.8 6.5a11 11 0 0 0 11 0L13.7 15zM12 10a2 2 0 1 0 .01 0z',
  quantum: 'M12 0l12 12-12 12L0 12zM12 4.5L4.5 12l7.5 7.5 7.5-7.5zM12 8.5a3.5 3.5 0 1 0 .01 0z',

  // Abilities and intents
  attack: 'M23 1l-1 6-10 9 3 3-2 2-4-3-5 5-3-3 5-5-3-4 2-2 3 3 9-10z',
  shield: 'M12 1l10 3v8c0 5-4 9-10 11.5C6 21 2 17 2 12V4z',
  repair: 'M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z',
  charge: 'M9 0h6v3h4v21H5V3h4zM13.5 6L8 14.5h3.5l-1 6.5 5.5-9h-3.5z',
  summon: 'M12 1l9 14-9-3.5L3 15zM2 16.5h4V19h12v-2.5h4V23H2z',
  flee: 'M11 2h11v20H11v-3h8V5h-8zM1 12l7-7v4.5h8v5H8V19z',
  hack: 'M1 3h22v18H1zM4 9l3.5 3L4 15l2 2 6-5-6-5zM13 15v2.5h7V15z',
  imbine: 'M12 0c4 6 9 10 9 15a9 9 0 0 1-18 0c0-5 5-9 9-15zM12 9.5l-5 5.5 5 5.5 5-5.5z',
  barrage: 'M12 0l2.5 5v10l1.5 4H8l1.5-4V5zM4 6l2.5 5v8L8 24H0l1.5-5v-8zM20 6l2.5 5v8l1.5 5h-8l1.5-5v-8z',
  gunner: 'M2 16V11a7 7 0 0 1 7-7h14v3h-9v3h9v3h-8v3zM5 18h7l4 4H1z',
  ultimate:
    'M12 0l2 7.2 6.5-3.7L16.8 10l7.2 2-7.2 2 3.7 6.5-6.5-3.7-2 7.2-2-7.2-6.5 3.7L7.2 14 0 12l7.2-2-3.7-6.5L10 7.2z',
  taunt: 'M2 2h20v16H12l-6 5v-5H2zM10.2 4.5l.5 7h2.6l.5-7zM10.5 13v3h3v-3z',
  again: 'M22 2v9h-9l3.2-3.2A6 6 0 1 0 17.2 15l3.5 2A10 10 0 1 1 19 5z',
  buff: 'M12 1l10 8v5L12 6 2 14V9zM12 10l10 8v5l-10-8-10 8v-5z',
  cleanse:
    'M9 5q1.5 7.5 9 9-7.5 1.5-9 9-1.5-7.5-9-9 7.5-1.5 9-9zM18.5 0q1 4.5 5.5 5.5-4.5 1-5.5 5.5-1-4.5-5.5-5.5 4.5-1 5.5-5.5z',
  spread: 'M10 23v-8L4.5 8.5 1 12V2h10L7.5 5.5 12 11l4.5-5.5L13 2h10v10l-3.5-3.5L14 15v8z',
  drain: 'M0 5h21v4h3v6h-3v4H0zM2.5 7.5v9h16v-9zM4 9h4v6H4z',
  aim: 'M10.5 0h3v2.1a10 10 0 0 1 8.4 8.4H24v3h-2.1a10 10 0 0 1-8.4 8.4V24h-3v-2.1a10 10 0 0 1-8.4-8.4H0v-3h2.1a10 10 0 0 1 8.4-8.4zM12 5a7 7 0 1 0 .01 0zM12 9a3 3 0 1 0 .01 0z',
  pass: 'M4 9a3 3 0 1 0 .01 0zM12 9a3 3 0 1 0 .01 0zM20 9a3 3 0 1 0 .01 0z',

  // Statuses
  stunned:
    'M13 1a11 11 0 1 0 10 12 8 8 0 1 0-16-1 5 5 0 0 0 10 0h-3a2 2 0 0 1-4 0 5 5 0 0 1 10 1A8 8 0 1 1 13 4z',
  hardened:
    'M12 0l10.5 6v12L12 24 1.5 18V6zM12 3.5L4.5 7.8v8.4l7.5 4.3 7.5-4.3V7.8zM12 6.5l5 2.8v5.4l-5 2.8-5-2.8V9.3z',
  hacked: 'M4 4h3V0h3v4h4V0h3v4h3v3h4v3h-4v4h4v3h-4v3h-3v4h-3v-4h-4v4H7v-4H4v-3H0v-3h4v-4H0V7h4zM9 9v6h6V9z',
  turned: 'M2 5h13V1l8 6-8 6V9H2zM22 15H9v-4l-8 6 8 6v-4h13z',
  overcharged: 'M12 0l11 11h-4v13H5V11H1zM13.5 7L8 15h3.5l-1 6.5 5.5-9h-3.5z',
  weakened: 'M12 23L2 15v-5l10 8 10-8v5zM12 14L2 6V1l10 8 10-8v5z',
  phased:
    'M3 23V10a9 9 0 0 1 18 0v13l-4.5-4-4.5 4-4.5-4zM8.5 8a2.2 2.2 0 1 0 .01 0zM15.5 8a2.2 2.2 0 1 0 .01 0z',
  frenzy:
    'M11 1C9 8 6 13 0 18 1 10 5 4 11 1zM19 1C16 10 11 18 3 23 6 14 11 6 19 1zM24 7c-2 8-6 13-13 16 3-7 7-12 13-16z',
  fleeing: 'M1 12L12 2v20zM14 5h9v3h-9zM14 10.5h6v3h-6zM14 16h9v3h-9z',

  // Traits and controls
  aegis:
    'M12 1l10 3v8c0 5-4 9-10 11.5C6 21 2 17 2 12V4zM4.5 11q7.5 9 15 0-7.5-9-15 0zM12 8.5a2.5 2.5 0 1 0 .01 0z',
  volatile:
    'M14 7.5l2-2 3 3-2 2A8.5 8.5 0 1 1 14 7.5zM20 0l1 3 3 1-3 1-1 2-1-2-2-1 2-1zM4 15h2.5A3.5 3.5 0 0 1 10 11.5V9a6 6 0 0 0-6 6z',
  spiked: 'M2 1h7l12 3.5L9 8l15 4-15 4 12 3.5L9 23H2z',
  armoured: 'M1 3h10v5H1zM13 3h10v5H13zM1 10h4v4H1zM7 10h10v4H7zM19 10h4v4h-4zM1 16h10v5H1zM13 16h10v5H13z',
  tempered: 'M0 5h24v3q-6 1-8 5v3l4 3v3H5v-3l4-3v-3Q2 12 0 5z',
  mimic: 'M23 1Q8 1 5 15l-4 7 2 1 4-6q6 1 10-3l-4-1 7-3-3-1q4-3 6-8z',
  grudge: 'M3 6h4v6h1V3h4v9h1V3h4v9h1V5h4v11l-4 7H7l-6-7v-3h2zM5 14v2h9v-2z',
  helm: 'M10.5 0h3v3.1a9 9 0 0 1 7.4 7.4H24v3h-3.1a9 9 0 0 1-7.4 7.4V24h-3v-3.1a9 9 0 0 1-7.4-7.4H0v-3h3.1a9 9 0 0 1 7.4-7.4zM6 11h5V6a6 6 0 0 0-5 5zM13 6v5h5a6 6 0 0 0-5-5zM18 13h-5v5a6 6 0 0 0 5-5zM11 18v-5H6a6 6 0 0 0 5 5z',
  reactor: 'M3 0h18v4h-3l3 8-3 8h3v4H3v-4h3l-3-8 3-8H3zM13.5 4.5L8 13h3.5l-1 6.5L16 11h-3.5z',
  gunnery: 'M3 17a8 8 0 0 1 9-8l9-8 3 3-8 9 1 4zM0 19h21v4H0z',
  hangar: 'M0 23V9l6-7h12l6 7v14h-4V10l-4-4H8l-4 4v13zM12 9l6 12-6-3-6 3z',
  crown: 'M1 5l6 5 5-8 5 8 6-5-2.5 12h-17zM3.5 19h17v3h-17z',
  hull: 'M12 0c4 4 5 9 5 13l4 4v6l-6-3H9l-6 3v-6l4-4c0-4 1-9 5-13zM12 7a2.3 2.3 0 1 0 .01 0z',
  skull:
    'M12 1C6 1 2 5 2 11c0 3 1 5 4 7v5h3v-3h1.5v3h3v-3H15v3h3v-5c3-2 4-4 4-7 0-6-4-10-10-10zM7.8 9a2.8 2.8 0 1 0 .01 0zM16.2 9a2.8 2.8 0 1 0 .01 0zM12 14l-1.5 3h3z',
  reaction: 'M8 4a8 8 0 1 0 .01 0zM16 4a8 8 0 1 0 .01 0z',
  undo: 'M1 9l8-7v5h5a7.5 7.5 0 0 1 0 15H8v-4h6a3.5 3.5 0 0 0 0-7H9v5z',
  rewind: 'M12 4v16L0 12zM23 4v16l-11-8z',
  log: 'M1 3h4v4H1zM8 3h15v4H8zM1 10h4v4H1zM8 10h15v4H8zM1 17h4v4H1zM8 17h10v4H8z',
  book: 'M1 3q6-1 10 2v17q-4-3-10-2zM23 3q-6-1-10 2v17q4-3 10-2z',
  menu: 'M2 4h20v3H2zM2 10.5h20v3H2zM2 17h20v3H2z',
  skip: 'M3 3l13 9-13 9zM17 3h4v18h-4z',
  dice: 'M5 2h14q3 0 3 3v14q0 3-3 3H5q-3 0-3-3V5q0-3 3-3zM7 4.8a2.2 2.2 0 1 0 .01 0zM12 9.8a2.2 2.2 0 1 0 .01 0zM17 14.8a2.2 2.2 0 1 0 .01 0z',
  chevron: 'M9 2l10 10L9 22l-3-3 7-7-7-7z',
  check: 'M1 13l3-3 5 5L20 4l3 3L9 21z',
  cross: 'M5 2l7 7 7-7 3 3-7 7 7 7-3 3-7-7-7 7-3-3 7-7-7-7z',
  hourglass: 'M4 1h16v5l-6 6 6 6v5H4v-5l6-6-6-6zM7 4v1l5 5 5-5V4z',
  lock: 'M6 10V7a6 6 0 0 1 12 0v3h3v13H3V10zM9 10h6V7a3 3 0 0 0-6 0zM10.5 14v5h3v-5z',

  // Officers' classes and skills
  classGunner: 'M0 8h5l2-2h3V4h5v2h4v1.5h5v3h-6V13h-3l1.5 7h-4L11 13H9.5L8 18H4.5L6 13l-6 2z',
  classBulwark: 'M12 0l9 3v16l-9 5-9-5V3zM7 5.5v3h10v-3zM6 12v3.5l6 4 6-4V12l-6 4z',
  classMedic: 'M8 1h8v4h7v17H1V5h7zM10 3v2h4V3zM10 8v3.5H6.5v4H10V19h4v-3.5h3.5v-4H14V8z',
  classEngineer: 'M3 16a9 9 0 0 1 5-9v5h2V4h4v8h2V7a9 9 0 0 1 5 9zM0 17.5h24V21H0z',
  burst:
    'M8 2h9q4 0 6 2.5Q21 7 17 7H8zM1 9.5h11q4 0 6 2.5-2 2.5-6 2.5H1zM8 17h9q4 0 6 2.5Q21 22 17 22H8zM2 3.5h4v2H2zM2 18.5h4v2H2z',
  shieldWall: 'M12 2l5 2v14l-5 4-5-4V4zM0 6l5.5-2v16L0 17zM24 6l-5.5-2v16l5.5-3z',
  heal: 'M12 23C4 17 0 13 0 8a6.3 6.3 0 0 1 12-2.5A6.3 6.3 0 0 1 24 8c0 5-4 9-12 15zM10.3 8v3h-3v3.4h3v3h3.4v-3h3V11h-3V8z',
  autogun: 'M3 2h12v2.5h9v4h-9V11h-4v2l8 10h-4l-4.5-6v6h-3v-6L3.5 23H0l7-10v-2H3zM8 4.5a2 2 0 1 0 .01 0z',

  // Orders and the clock
  move: 'M12 0a7.5 7.5 0 0 1 7.5 7.5Q19.5 12 12 20 4.5 12 4.5 7.5A7.5 7.5 0 0 1 12 0zM12 4.5a3 3 0 1 0 .01 0zM2 19l10 2.5L22 19v2.5L12 24 2 21.5z',
  hold: 'M6 4h3v7h1V1h3v10h1V2h3v9h1V5h3v11q0 8-8 8-4 0-6-3l-6-8 2.5-2L6 14z',
  ground: 'M6 0h2.5v1.5H22l-4 5 4 5H8.5V19H13l4 5H0l3-5h3z',
  pause: 'M4 2h6v20H4zM14 2h6v20h-6z',
  play: 'M5 2l17 10L5 22z',
  fast: 'M1 4l11 8-11 8zM12 4l12 8-12 8z',
  auto: 'M10.5 0h3v5H21v5h3v7h-3v5H3v-5H0v-7h3V5h7.5zM8 9a2.3 2.3 0 1 0 .01 0zM16 9a2.3 2.3 0 1 0 .01 0zM8 16.5V19h8v-2.5z',
  plus: 'M10 3h4v7h7v4h-7v7h-4v-7H3v-4h7z',
  minus: 'M3 10h18v4H3z',

  // Objectives and life on deck
  alarm:
    'M5 18v-5a7 7 0 0 1 14 0v5zM2 19.5h20V24H2zM10.7 0h2.6v4h-2.6zM0 5l2-2 3.5 3.5-2 2zM24 5l-2-2-3.5 3.5 2 2z',
  door: 'M2 5l4-4h5v22H2zM22 5l-4-4h-5v22h9zM6.5 9v6h2V9zM15.5 9v6h2V9z',
  fire: 'M13 0q0 5 4 8l2-4q3 6 3 10a10 10 0 0 1-20 0q0-4 3-8l2 4q0-7 6-10zM12 12q-4 4-4 6a4 3.5 0 0 0 8 0q0-2-4-6z',
  loot: 'M1 11V8q0-5 5-5h12q5 0 5 5v3h-8V9H9v2zM1 13h8v4h6v-4h8v9H1zM10.7 10.7h2.6v4.6h-2.6z',
  sabotage:
    'M2 9h5v15H2zM8.5 9h5v15h-5zM15 9h5v15h-5zM10 8q0-6 7-5l1-3 2 2.5L23.5 2l-2 3 1 2.5L18 5q-6-1-6 3z',
  rescue: 'M8 1a4.5 4.5 0 1 0 .01 0zM0 23v-5q0-6 6-6h4q2 0 3 1v10zM15 13h3V9l6 6.5-6 6.5v-4h-3z',
  defend: 'M2 1h5v4h2.5V1h5v4H17V1h5v8l-3 3v7l2 4H3l2-4v-7L2 9zM9.5 20h5v-6a2.5 2.5 0 0 0-5 0z',
  clear:
    'M1 1h8v3H4v5H1zM23 1v8h-3V4h-5V1zM1 23v-8h3v5h5v3zM23 23h-8v-3h5v-5h3zM5.5 12.5L8 10l2.5 2.5L16 7l2.5 2.5-8 8z',
  exit: 'M1 1h13v3H4v16h10v3H1zM24 12l-8 7v-4.5H8v-5h8V5z',
  injury: 'M15 2a5 5 0 0 1 7 7L9 22a5 5 0 0 1-7-7zM12 7l-5 5 5 5 5-5zM12 10.5a1.5 1.5 0 1 0 .01 0z',
  sleep: 'M1 10h12v3l-7 7h7v3H1v-3l7-7H1zM14 1h9v2.5L18 9h5v2.5h-9V9l5-5.5h-5z',
  eat: 'M2 1h2v7h1.5V1h2v7H9V1h2v8q0 3-3 3.5V23H5V12.5Q2 12 2 9zM21 1v22h-3v-8h-3.5Q14 3 21 1z',
  work: 'M19 1l-4.5 4.5 1 3 3 1L23 5a7 7 0 0 1-9 8.5L5.5 22A2.5 2.5 0 0 1 2 18.5l8.5-8.5A7 7 0 0 1 19 1z',

  // A run
  scrap: 'M12 0l10.5 6v12L12 24 1.5 18V6zM12 7.5a4.5 4.5 0 1 0 .01 0z',
  reputation: 'M12 0l3.3 8.2 8.7.7-6.7 5.8 2.1 8.6L12 18.6l-7.4 4.7 2.1-8.6L0 8.9l8.7-.7z',
  module: 'M6 1h17v17l-5 5H1V6zM7 7v10h10V7zM10 10h4v4h-4z',

  ...TRAIT_ICONS,
} as const;

export type IconName = keyof typeof ICONS;
