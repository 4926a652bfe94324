/** The icons of the enemy's traits and of a battle's conditions, by key. Each is drawn as those in `ICONS` are. */
export const TRAIT_ICONS = {
  // Ships
  homing:
    'M10.5 0h3v4.2a8 8 0 0 1 6.3 6.3H24v3h-4.2a8 8 0 0 1-6.3 6.3V24h-3v-4.2a8 8 0 0 1-6.3-6.3H0v-3h4.2a8 8 0 0 1 6.3-6.3zM12 9.5a2.5 2.5 0 1 0 .01 0z',
  swarm: 'M12 0l5.5 11L12 8.5 6.5 11zM5.5 12L11 23l-5.5-2.5L0 23zM18.5 12L24 23l-5.5-2.5L13 23z',
  runner: 'M9 3l15 9-15 9 4-9zM2 6h6l1 3H2zM0 10.5h10v3H0zM2 15h7l-1 3H2z',
  boarders: 'M5 0h14v12l-7 9-7-9zM12 4a3 3 0 1 0 .01 0zM0 19h7l3 5H0zM24 19h-7l-3 5h10z',
  magnetic: 'M2 8h6v6a4 4 0 0 0 8 0V8h6v6a10 10 0 0 1-20 0zM2 1h6v5H2zM16 1h6v5h-6z',
  carrion: 'M1 23V11a10 10 0 0 1 10-9q12 1 12 15-3-5-8-4l3 3q-8-1-8 7zM11 6a2 2 0 1 0 .01 0z',
  spectrum: 'M9 3l9 18H0zM9 11l-3.5 7h7zM13.5 8L24 3v3l-9.5 4zM15.3 11.5L24 10v3l-7.8.5zM17 15l7 2v3l-6-3z',
  unquiet: 'M12 1a11 11 0 0 0 0 22zM14 2h4v3h-4zM14 7.7h8v3h-8zM14 13.3h9v3h-9zM14 19h5v3h-5z',
  fuse: 'M9 6a9 9 0 1 0 .01 0zM14 6l2.5-2.5 3 3L17 9zM21 0l1 2 2 1-2 1-1 2-1-2-2-1 2-1zM8 9q-5 1-5 6h2q0-3 3-4z',
  litany: 'M7 3l15-3v17a4 4 0 1 1-3-3.9V6l-9 2v12a4 4 0 1 1-3-3.9z',
  lastRites: 'M12 0q7 8 0 10-7-2 0-10zM8 11.5h8V20h5v4H3v-4h5z',

  // Bosses
  tithe: 'M7 0h10l-3 5h-4zM9 7h6q8 7 7 13 0 4-5 4H7q-5 0-5-4-1-6 7-13zM14 11l-6.5 9.5H10l6.5-9.5z',
  brood: 'M12 0q10 4 10 15a10 9 0 0 1-20 0Q2 4 12 0zM4.5 12v3l4 3 3.5-3 3.5 3 4-3v-3l-4 3L12 12l-3.5 3z',
  hush: 'M0 8h5l7-6v20l-7-6H0zM14 9l2-2 3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3z',
  mirror: 'M3 0h18v24H3zM6 10v4L17 3h-4zM8 20h3l7-7v-3z',
  stoked: 'M8 4a4 4 0 0 1 8 0v9.5a6 6 0 1 1-8 0zM11 4v7h2V4zM18 3h5v2h-5zM18 8h5v2h-5z',

  // Objectives
  destroy: 'M12 0l3 7 8-4-4 8 5 4-7 1 1 8-6-5-6 5 1-8-7-2 6-4-3-8 6 4zM12 9.5a3 3 0 1 0 .01 0z',
  survive: 'M8 0h8v3H8zM12 4a10 10 0 1 0 .01 0zM12 7v7l6 3.5A7 7 0 0 0 12 7z',
  protect: 'M0 15a12 12 0 0 1 24 0h-3.5a8.5 8.5 0 0 0-17 0zM6 13h12v10H6zM10.5 13v4h3v-4z',
  intercept: 'M0 9h8V3l9 9-9 9v-6H0zM19 1h4v22h-4z',

  // Hazards
  rustFog: 'M4 3h14v3H4zM0 8h12v3H0zM15 8h9v3h-9zM2 13h5v3H2zM10 13h12v3H10zM5 18h13v3H5z',
  ionSquall: 'M5 12a4.5 4.5 0 0 1 0-9 7 7 0 0 1 12 0 4.6 4.6 0 1 1 2 9zM11 13h5l-2 4h3l-8 7 2-5H8z',
  solarFlare: 'M0 10a14 14 0 0 1 14 14H0zM2 8l2-8 3 9zM9.5 10.5L20 4l-6.5 10.5zM15 17l9 3-8 2z',
  heatSoak:
    'M4 1h3q-3 4 0 8t0 8H4q3-4 0-8t0-8zM11 1h3q-3 4 0 8t0 8h-3q3-4 0-8t0-8zM18 1h3q-3 4 0 8t0 8h-3q3-4 0-8t0-8zM1 19h22v4H1z',
  pulsar: 'M12 7.5a4.5 4.5 0 1 0 .01 0zM15 7l3-7 6 6-7 3zM9 17l-3 7-6-6 7-3z',
  undertow: 'M0 3q3-3 6 0t6 0 6 0 6 0v4q-3 3-6 0t-6 0-6 0-6 0zM9.5 10h5v6H20l-8 8-8-8h5.5z',

  // Ranks and difficulty rules
  veteran: 'M5 0h5l2 4 2-4h5l-4 9H9zM12 10a7 7 0 1 0 .01 0zM12 13l-3 4 3 4 3-4z',
  fanatic: 'M12 0l12 23H0zM5.5 17q6.5 6 13 0-6.5-7-13 0zM12 14.7a2 2 0 1 0 .01 0z',
  gentle: 'M23 1q0 17-16 17l-4 5-2-2L15 7 5 14Q5 1 23 1z',
  fierce: 'M1 2h22v4l-4 11-3-10-2 4-2-4-2 4-2-4-3 10L1 6zM5 23l3-8 4 4 4-4 3 8z',
  plated: 'M1 2h22v9H1zM1 13h22v9H1zM4 5v3h3V5zM17 5v3h3V5zM4 16v3h3v-3zM17 16v3h3v-3z',
  dugIn: 'M0 17h11v6H0zM13 17h11v6H13zM6 9.5h12v6H6zM10 8V1l8 3-6 2v2z',
  resolute: 'M2 0h20v4H2zM5 6h3v12H5zM10.5 6h3v12h-3zM16 6h3v12h-3zM2 20h20v4H2z',
  spiteful: 'M12 24L4 12l6 2V5H6V1h12v4h-4v9l6-2z',
  primed: 'M4 3h5V0h6v3h5v21H4zM7 8v2h10V8zM7 13v2h10v-2zM7 18v2h10v-2z',
  ambush: 'M0 3l8 9-8 9zM24 3l-8 9 8 9zM6 0h12l-6 7zM6 24h12l-6-7zM12 9.5a2.5 2.5 0 1 0 .01 0z',
} as const;
