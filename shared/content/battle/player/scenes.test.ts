import { expect, test } from 'vitest';
import { charge } from '../../../battle/effects/charge.ts';
import { harm } from '../../../battle/effects/harm.ts';
import { shield } from '../../../battle/effects/shield.ts';
import { status } from '../../../battle/effects/status.ts';
import { freshFleet } from '../../../battle/fleet.ts';
import type { CharacterBlueprint } from '../../../battle/model/blueprints.ts';
import { alpha, hulk, raider } from '../../../battle/testing/fixtures.ts';
import { fails, succeeds } from '../../../battle/testing/scripted-dice.ts';
import { rocket, stage } from '../../../battle/testing/stage.ts';
import { STATION_BONUSES } from '../stations.ts';
import { anvil } from './anvil.ts';
import { blitz } from './blitz.ts';
import { brick } from './brick.ts';
import { DRONES } from './index.ts';
import { jinx } from './jinx.ts';
import { lauren } from './lauren.ts';
import { magpie } from './magpie.ts';
import { spangles } from './spangles.ts';
import { sparky } from './sparky.ts';

type Setting = Partial<Parameters<typeof stage>[0]>;
type Staged = ReturnType<typeof stage>;

function aboard(master: CharacterBlueprint, setting: Setting = {}) {
  // The stage knows a ship only if it is listed, and launches only the first two.
  const fleet = freshFleet([master, alpha, jinx]);
  return stage({ player: [alpha, jinx, master], enemy: [raider], fleet, ...setting });
}

function upgraded(drone: CharacterBlueprint, setting: Setting = {}) {
  const upgrades = drone.kit.abilities.map(({ key }) => key);
  const fleet = freshFleet([rocket, drone, alpha]).map((ship) => ({ ...ship, upgrades }));
  return stage({ player: [drone, alpha], enemy: [raider, hulk], fleet, ...setting });
}

function plain(drone: CharacterBlueprint, setting: Setting = {}) {
  return stage({ player: [drone, alpha], enemy: [raider, raider], ...setting });
}

function staffed(station: string) {
  const conditions = STATION_BONUSES.filter(({ key }) => key === station);
  return stage({ player: [alpha], enemy: [hulk], conditions });
}

const SCENES: Record<string, { play: () => Staged; log: string }> = {
  'Anvil is charged by hits': {
    play: () => aboard(anvil).given(anvil, shield(10)).endTurn(),
    log: 'Raider uses Shot. Raider hits Anvil for 10 (10 to its shield). Anvil gains 7% charge',
  },
  Hammerfall: {
    play: () => aboard(anvil).given(anvil, charge(50)).use(anvil, 'Hammerfall', raider),
    log: 'Anvil uses Hammerfall. Anvil hits Raider for 40. Raider is Stunned. Anvil gains a shield of 12. Raider loses its action',
  },
  'Magpie copies an element': {
    play: () =>
      aboard(magpie, { rolls: ['tunnel', 'windfall'] })
        .use(alpha, 'Quantum', raider)
        .forget()
        .use(magpie, 'Laser', raider),
    log: 'Magpie uses Laser. Magpie hits Raider for 17. Windfall on Raider. Magpie gains 15% charge',
  },
  Mischief: {
    play: () => aboard(magpie).use(alpha, 'Shot', raider).given(magpie, charge(50)).use(magpie, 'Mischief'),
    log: 'Magpie uses Mischief. Magpie hits Raider for 20. Raider is Scrambled. Alpha may act again',
  },

  Shoulder: {
    play: () => plain(brick).use(brick, 'Shoulder', raider),
    log: 'Brick uses Shoulder. Brick hits Raider for 8. Raider is Scrambled',
  },
  'Come On, Then': {
    play: () => plain(brick).use(brick, 'Come On, Then').endTurn(),
    log: 'Brick uses Come On, Then. Raider now aims at Brick. Raider 2 now aims at Brick. Brick gains a shield of 14. Raider uses Shot. Raider hits Brick for 10 (10 to its shield). Raider takes 4. Raider 2 uses Shot. Raider 2 hits Brick for 10 (4 to its shield). Raider 2 takes 4',
  },
  Payback: {
    play: () => plain(brick).given(brick, harm(20)).use(brick, 'Payback', raider),
    log: 'Brick uses Payback. Brick hits Raider for 20',
  },
  Huddle: {
    play: () => plain(brick).use(brick, 'Huddle', rocket),
    log: 'Brick uses Huddle. Main Rocket gains a shield of 9. Brick gains a shield of 9',
  },
  Skim: {
    play: () => plain(jinx).use(jinx, 'Skim', raider),
    log: 'Jinx uses Skim. Jinx hits Raider for 5. Raider is Exposed. Main Rocket gains 10% charge',
  },
  'Double or Nothing, then All In': {
    play: () =>
      plain(jinx, { rolls: [succeeds(60), 'windfall'] })
        .use(jinx, 'Double or Nothing')
        .use(jinx, 'All In', raider),
    log: 'Jinx uses Double or Nothing. Main Rocket gains 40% charge. Jinx may act again. Jinx uses All In. Jinx hits Raider for 35. Windfall on Raider. Main Rocket gains 15% charge',
  },

  'Slug Volley+': {
    play: () => upgraded(blitz).use(blitz, 'Slug Volley+', raider),
    log: 'Blitz uses Slug Volley+. Blitz hits Raider for 7. Raider is Scrambled. Wildfire on Raider. Hulk is Burning. Blitz hits Raider for 6. Main Rocket gains 5% charge',
  },
  'Cutting Torch+': {
    play: () => upgraded(blitz).use(blitz, 'Cutting Torch+', raider),
    log: 'Blitz uses Cutting Torch+. Blitz hits Raider for 9. Raider is Burning. Raider is Exposed',
  },
  'Torch Run+': {
    play: () => upgraded(blitz, { enemy: [hulk] }).use(blitz, 'Torch Run+'),
    log: 'Blitz uses Torch Run+. Blitz hits Hulk for 4. Hulk is Burning. Blitz is Phased',
  },
  'Headlong+': {
    play: () => upgraded(blitz).use(blitz, 'Headlong+', raider),
    log: 'Blitz uses Headlong+. Blitz hits Raider for 18. Raider is Scrambled. Raider is Stunned. Blitz takes 5. Raider loses its action',
  },
  'Arc Lance+': {
    play: () => upgraded(spangles, { rolls: [fails(40)] }).use(spangles, 'Arc Lance+', raider),
    log: 'Spangles uses Arc Lance+. Spangles hits Raider for 7. Raider is Ionised. Main Rocket gains 10% charge',
  },
  'Rail Shot+': {
    play: () => upgraded(spangles).use(spangles, 'Rail Shot+', raider),
    log: 'Spangles uses Rail Shot+. Spangles hits Raider for 10. Raider is Scrambled. Hulk takes 3',
  },
  'Phase Rift+': {
    play: () =>
      upgraded(spangles, { rolls: ['tunnel', 'windfall'] })
        .use(spangles, 'Phase Rift+', raider)
        .forget()
        .use(rocket, 'Laser', raider),
    log: 'Main Rocket uses Laser. Main Rocket hits Raider for 17. Windfall on Raider. Main Rocket gains 15% charge',
  },
  'Deflector+': {
    play: () => upgraded(spangles).use(spangles, 'Deflector+', rocket),
    log: 'Spangles uses Deflector+. Main Rocket gains a shield of 14. Spangles may act again',
  },
  'Gamma Needle+': {
    play: () => upgraded(lauren).given(raider, shield(30)).use(lauren, 'Gamma Needle+', raider),
    log: 'Wee Lauren uses Gamma Needle+. Wee Lauren hits Raider for 9 (9 to its shield). Raider is Exposed. Raider loses its shield',
  },
  'Patch Up+': {
    play: () => upgraded(lauren).given(alpha, harm(20)).given(lauren, harm(5)).use(lauren, 'Patch Up+'),
    log: 'Wee Lauren uses Patch Up+. Wee Lauren mends 5 hull. Alpha mends 14 hull',
  },
  'Overclock+': {
    play: () =>
      upgraded(lauren)
        .use(alpha, 'Draw Fire', raider)
        .use(rocket, 'Draw Fire', raider)
        .forget()
        .use(lauren, 'Overclock+', alpha)
        .use(alpha, 'Draw Fire', raider),
    log: 'Wee Lauren uses Overclock+. Alpha may act again. Alpha is Overcharged. Alpha uses Draw Fire. Raider now aims at Alpha. Alpha gains a shield of 4',
  },
  'Hack+': {
    play: () => upgraded(lauren).use(lauren, 'Hack+', raider),
    log: 'Wee Lauren uses Hack+. Raider is Hacked. Wee Lauren may act again. Raider loses its action',
  },
  'Ember Dart+': {
    play: () => upgraded(sparky).use(sparky, 'Ember Dart+', raider),
    log: 'Sparky uses Ember Dart+. Sparky hits Raider for 8. Raider is Burning. Raider is Scrambled',
  },
  'Static Field+': {
    play: () => upgraded(sparky, { enemy: [hulk], rolls: [fails(40)] }).use(sparky, 'Static Field+'),
    log: 'Sparky uses Static Field+. Sparky hits Hulk for 2. Hulk is Ionised. Sparky may act again',
  },
  'Corrode+': {
    play: () => upgraded(sparky).use(sparky, 'Corrode+'),
    log: 'Sparky uses Corrode+. Raider is Weakened. Raider is Exposed. Hulk is Weakened. Hulk is Exposed',
  },
  'Contagion+': {
    play: () => upgraded(sparky).use(sparky, 'Contagion+', raider),
    log: 'Sparky uses Contagion+. Sparky hits Raider for 8. Raider is Burning. Raider is Weakened. Hulk is Burning. Hulk is Weakened',
  },
  'Shoulder+': {
    play: () => upgraded(brick).use(brick, 'Shoulder+', raider),
    log: 'Brick uses Shoulder+. Brick hits Raider for 8. Raider is Scrambled. Raider now aims at Brick. Brick gains a shield of 4',
  },
  'Come On, Then+': {
    play: () => upgraded(brick).use(brick, 'Come On, Then+'),
    log: 'Brick uses Come On, Then+. Raider now aims at Brick. Raider is Scrambled. Brick gains a shield of 14',
  },
  'Payback+': {
    play: () => upgraded(brick).given(brick, harm(21)).use(brick, 'Payback+'),
    log: 'Brick uses Payback+. Brick hits Raider for 12. Brick hits Hulk for 12',
  },
  'Huddle+': {
    play: () => upgraded(brick).use(brick, 'Huddle+'),
    log: 'Brick uses Huddle+. Main Rocket gains a shield of 9. Brick gains a shield of 9. Alpha gains a shield of 9',
  },
  'Skim+': {
    play: () => upgraded(jinx, { rolls: [succeeds(35)] }).use(jinx, 'Skim+', raider),
    log: 'Jinx uses Skim+. Jinx hits Raider for 5. Raider is Exposed. Main Rocket gains 10% charge. Jinx is Phased',
  },
  'Wild Card+': {
    play: () => upgraded(jinx, { rolls: ['echo'] }).use(jinx, 'Wild Card+', raider),
    log: 'Jinx uses Wild Card+. Jinx hits Raider for 14. Echo on Raider. Raider takes 7. Jinx may act again',
  },
  'Double or Nothing+': {
    play: () => upgraded(jinx, { rolls: [fails(60)] }).use(jinx, 'Double or Nothing+'),
    log: 'Jinx uses Double or Nothing+. Jinx is Overcharged. Jinx may act again',
  },
  'All In+': {
    play: () => upgraded(jinx, { rolls: ['windfall'] }).use(jinx, 'All In+'),
    log: 'Jinx uses All In+. Jinx hits Raider for 12. Windfall on Raider. Main Rocket gains 15% charge. Jinx hits Hulk for 12. Windfall on Hulk. Main Rocket gains 15% charge',
  },

  Helm: {
    play: () => staffed('helm').endTurn(),
    log: 'Hulk holds its fire. Main Rocket loses its shield. Main Rocket gains a shield of 2',
  },
  Reactor: {
    play: () => staffed('reactor').endTurn(),
    log: 'Hulk holds its fire. Main Rocket gains 5% charge',
  },
  Gunnery: {
    play: () => staffed('gunnery').given(hulk, status('scrambled')).use(rocket, 'Laser', hulk),
    log: 'Main Rocket uses Laser. Main Rocket hits Hulk for 15',
  },
  Hangar: {
    play: () => staffed('hangar').use(alpha, 'Shot', hulk),
    log: 'Alpha uses Shot. Alpha hits Hulk for 15',
  },
};

test.each(Object.entries(SCENES))('%s', (_, { play, log }) => {
  const lines = play().transcript();
  expect(lines.join('. ')).toBe(log);
});

test('every ability of every drone has an upgrade', () => {
  expect(DRONES.flatMap(({ kit }) => kit.abilities).filter((data) => !data.upgraded)).toEqual([]);
});

test('every rocket lists its ultimate between Flee and Draw Fire', () => {
  const lastEntries = (master: CharacterBlueprint) =>
    aboard(master)
      .ship(master)
      .abilities.slice(-3)
      .map(({ name }) => name);
  expect([anvil, magpie].map(lastEntries)).toEqual([
    ['Flee', 'Hammerfall', 'Draw Fire'],
    ['Flee', 'Mischief', 'Draw Fire'],
  ]);
});

test('a menu shows the cost that is then paid', () => {
  const battle = aboard(anvil);
  expect(battle.ability(anvil, 'Laser').cost).toBe(10);
  expect(battle.use(anvil, 'Laser', raider).ship(anvil).banks?.charge).toBe(40);
});

test('a drone pays from the Rocket’s banks', () => {
  const battle = plain(jinx, { rolls: ['echo'] }).given(rocket, charge(-25));
  expect(battle.use(jinx, 'Wild Card', raider).ship(rocket).banks?.charge).toBe(10);
  battle.given(raider, status('stunned')).endTurn();
  expect(battle.refusal(jinx, 'Wild Card', raider)).toBe('It needs 15% charge.');
});
