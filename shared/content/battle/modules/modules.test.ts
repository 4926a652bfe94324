import { expect, test } from 'vitest';
import { charge } from '../../../battle/effects/charge.ts';
import { harm } from '../../../battle/effects/harm.ts';
import { shield } from '../../../battle/effects/shield.ts';
import { status } from '../../../battle/effects/status.ts';
import { alpha, beta, hulk, raider } from '../../../battle/testing/fixtures.ts';
import { succeeds } from '../../../battle/testing/scripted-dice.ts';
import { rocket, stage } from '../../../battle/testing/stage.ts';
import { sum } from '../../../core/lists.ts';
import { lauren } from '../player/lauren.ts';
import { MODULES, SCHOOLS } from './index.ts';

type Staged = ReturnType<typeof stage>;

interface Scene {
  setting?: Partial<Parameters<typeof stage>[0]>;
  play: (battle: Staged) => Staged;
  /** The whole log, as it must read with the module fitted. */
  log: string;
}

const [burning, scrambled, stunned] = (['burning', 'scrambled', 'stunned'] as const).map(status);
const twoHulks = { enemy: [hulk, hulk] };
const oneRaider = { enemy: [raider] };

const SCENES: Record<string, Scene> = {
  pilotLight: {
    play: (battle) => battle.use(alpha, 'Kinetic', hulk),
    log: 'Alpha uses Kinetic. Wildfire on Hulk. Alpha hits Hulk for 10. Main Rocket gains 5% charge',
  },
  bellows: {
    play: (battle) => battle.use(alpha, 'Plasma', hulk).use(beta, 'Plasma', hulk),
    log: 'Alpha uses Plasma. Alpha hits Hulk for 8. Hulk is Burning. Beta uses Plasma. Beta hits Hulk for 14',
  },
  thermocouple: {
    play: (battle) => battle.given(hulk, burning).endTurn(),
    log: 'Hulk burns for 3. Main Rocket gains 5% charge',
  },
  heatHaze: {
    setting: oneRaider,
    play: (battle) => battle.given(raider, burning).endTurn(),
    log: 'Raider burns for 3. Raider uses Shot. Raider hits Main Rocket for 6',
  },
  thermite: {
    play: (battle) => battle.given(hulk, burning).given(alpha, burning).endTurn(),
    log: 'Hulk burns for 6. Alpha burns for 6',
  },
  flashover: {
    setting: { enemy: [hulk, hulk, raider] },
    play: (battle) => battle.given(hulk, burning).given('Hulk 2', harm(99), burning).use(alpha, 'Kill', hulk),
    log: 'Alpha uses Kill. Alpha hits Hulk for 999. Hulk is destroyed. Flashover on Hulk. Hulk 2 takes 8. Hulk 2 is destroyed. Flashover on Hulk 2. Raider takes 8. Raider is Burning. Raider takes 8',
  },

  teslaCoil: {
    setting: { rolls: [succeeds(60)] },
    play: (battle) => battle.use(alpha, 'Ion', hulk),
    log: 'Alpha uses Ion. Alpha hits Hulk for 3. Hulk is Ionised. Hulk is Stunned. Hulk loses its action',
  },
  piledriver: {
    play: (battle) => battle.given(hulk, stunned).use(alpha, 'Shot', hulk),
    log: 'Alpha uses Shot. Alpha hits Hulk for 15',
  },
  chokeCollar: {
    setting: oneRaider,
    play: (battle) => battle.given(raider, stunned).endTurn(2),
    log: 'Raider is Hardened. Raider uses Shot. Raider hits Main Rocket for 7',
  },
  lightningRod: {
    setting: twoHulks,
    play: (battle) => battle.use(alpha, 'Hack', hulk),
    log: 'Alpha uses Hack. Hulk is Hacked. Main Rocket gains 5% charge. Hulk loses its action',
  },
  tripMine: {
    setting: { waiting: [raider], places: 2 },
    play: (battle) => battle.endTurn(),
    log: 'Raider joins the fight. Trip Mine on Raider. Raider is Stunned',
  },
  stormChain: {
    setting: { ...twoHulks, rolls: [succeeds(40)] },
    play: (battle) => battle.use(alpha, 'Ion', hulk),
    log: 'Alpha uses Ion. Alpha hits Hulk for 5. Hulk is Ionised. Hulk is Stunned. Storm Chain on Hulk. Hulk 2 takes 2. Hulk 2 is Ionised. Hulk loses its action',
  },

  crucible: {
    setting: twoHulks,
    play: (battle) =>
      battle
        .given(hulk, burning)
        .given('Hulk 2', burning)
        .use(alpha, 'Kinetic', hulk)
        .use(beta, 'Kinetic', 'Hulk 2'),
    log: 'Alpha uses Kinetic. Wildfire on Hulk. Alpha hits Hulk for 10. Main Rocket gains 5% charge. Beta uses Kinetic. Wildfire on Hulk 2. Hulk is Burning. Beta hits Hulk 2 for 10. Main Rocket gains 5% charge. Crucible on Hulk 2. Hulk 2 takes 3',
  },
  refluxStill: {
    play: (battle) => battle.given(hulk, burning).use(alpha, 'Kinetic', hulk),
    log: 'Alpha uses Kinetic. Wildfire on Hulk. Alpha hits Hulk for 10. Main Rocket gains 5% charge. Hulk is Scrambled',
  },
  condenser: {
    play: (battle) => battle.use(alpha, 'Plasma', hulk).use(beta, 'Kinetic', hulk),
    log: 'Alpha uses Plasma. Alpha hits Hulk for 8. Hulk is Burning. Beta uses Kinetic. Wildfire on Hulk. Beta hits Hulk for 10. Main Rocket gains 5% charge. Beta gains a shield of 2',
  },
  nitroFlask: {
    play: (battle) => battle.use(alpha, 'Plasma', hulk).use(beta, 'Kinetic', hulk),
    log: 'Alpha uses Plasma. Alpha hits Hulk for 7. Hulk is Burning. Beta uses Kinetic. Wildfire on Hulk. Beta hits Hulk for 13. Main Rocket gains 5% charge',
  },
  catalyst: {
    play: (battle) => battle.given(hulk, burning).use(rocket, 'Laser', hulk).use(alpha, 'Kinetic', hulk),
    log: 'Main Rocket uses Laser. Wildfire on Hulk. Main Rocket hits Hulk for 13. Main Rocket gains 5% charge. Alpha uses Kinetic. Wildfire on Hulk. Alpha hits Hulk for 10. Main Rocket gains 5% charge',
  },
  tinctureValve: {
    play: (battle) =>
      battle
        .use(rocket, 'Imbine', alpha, 'ion')
        .use(rocket, 'Imbine', beta, 'ion')
        .endTurn()
        .use(rocket, 'Imbine', hulk, 'plasma'),
    log: 'Main Rocket uses Imbine. Alpha becomes Ion. Alpha is Overcharged. Tincture Valve on Main Rocket. Main Rocket may act again. Main Rocket uses Imbine. Beta becomes Ion. Beta is Overcharged. Main Rocket uses Imbine. Hulk is Burning. Hulk becomes Plasma',
  },

  flywheel: {
    play: (battle) => battle.use(alpha, 'Shot', hulk).use(rocket, 'Charge').use(beta, 'Shot', hulk),
    log: 'Alpha uses Shot. Alpha hits Hulk for 10. Main Rocket uses Charge. Main Rocket gains 25% charge. Main Rocket gains a shield of 12. Beta uses Shot. Beta hits Hulk for 13',
  },
  ramscoop: {
    setting: twoHulks,
    play: (battle) => battle.use(alpha, 'Kill', hulk),
    log: 'Alpha uses Kill. Alpha hits Hulk for 999. Hulk is destroyed. Main Rocket gains 15% charge',
  },
  jumpLeads: {
    play: (battle) => battle.use(alpha, 'Shot', hulk).use(rocket, 'Charge'),
    log: 'Alpha uses Shot. Alpha hits Hulk for 10. Main Rocket uses Charge. Main Rocket gains 25% charge. Main Rocket gains a shield of 12. Jump Leads on Main Rocket. Beta is Overcharged',
  },
  sparkGap: {
    play: (battle) => battle.use(rocket, 'Charge'),
    log: 'Main Rocket uses Charge. Main Rocket gains 25% charge. Spark Gap on Hulk. Hulk takes 5. Main Rocket gains a shield of 12',
  },
  hairTrigger: {
    play: (battle) => battle.given(rocket, charge(30)).use(rocket, 'Daybreak'),
    log: 'Main Rocket uses Daybreak. Main Rocket hits Hulk for 30',
  },
  afterburner: {
    play: (battle) => battle.given(rocket, charge(50)).use(rocket, 'Daybreak'),
    log: 'Main Rocket uses Daybreak. Main Rocket hits Hulk for 30. Afterburner on Main Rocket. Main Rocket may act again',
  },

  mirrorPlate: {
    setting: oneRaider,
    play: (battle) => battle.given(rocket, shield(8)).endTurn(),
    log: 'Raider uses Shot. Raider hits Main Rocket for 10 (8 to its shield). Mirror Plate on Raider. Raider takes 8',
  },
  ramProw: {
    play: (battle) =>
      battle.given(alpha, shield(9)).given(beta, shield(99)).use(alpha, 'Shot', hulk).use(beta, 'Shot', hulk),
    log: 'Alpha uses Shot. Alpha hits Hulk for 12. Beta uses Shot. Beta hits Hulk for 16',
  },
  standbyScreen: {
    play: (battle) => battle.use(alpha, 'Shot', hulk).use(beta, 'Shot', hulk).endTurn(),
    log: 'Alpha uses Shot. Alpha hits Hulk for 10. Beta uses Shot. Beta hits Hulk for 10. Main Rocket gains a shield of 7. Main Rocket loses its shield',
  },
  glassCanopy: {
    setting: { enemy: [raider, raider] },
    play: (battle) => battle.endTurn(),
    log: 'Raider uses Shot. Raider hits Main Rocket for 10 (8 to its shield). Raider 2 uses Shot. Raider 2 hits Main Rocket for 15. Main Rocket gains a shield of 8',
  },
  holdingField: {
    setting: oneRaider,
    play: (battle) => battle.use(rocket, 'Charge').endTurn(2),
    log: 'Main Rocket uses Charge. Main Rocket gains 25% charge. Main Rocket gains a shield of 12. Raider uses Shot. Raider hits Main Rocket for 10 (10 to its shield). Raider uses Shot. Raider hits Main Rocket for 10 (2 to its shield)',
  },
  decoyBeacon: {
    setting: oneRaider,
    play: (battle) => battle.use(alpha, 'Draw Fire', raider).use(beta, 'Draw Fire', raider),
    log: 'Alpha uses Draw Fire. Raider now aims at Alpha. Alpha gains a shield of 4. Decoy Beacon on Alpha. Alpha may act again. Beta uses Draw Fire. Raider now aims at Beta. Beta gains a shield of 4',
  },

  catapult: {
    setting: { player: [alpha, beta, lauren] },
    play: (battle) => battle.use(rocket, 'Summon Drone', lauren),
    log: 'Main Rocket uses Summon Drone. Wee Lauren joins the fight. Catapult on Main Rocket. Main Rocket may act again',
  },
  packLink: {
    play: (battle) =>
      battle.use(alpha, 'Shot', hulk).use(beta, 'Shot', hulk).endTurn().use(beta, 'Shot', hulk),
    log: 'Alpha uses Shot. Alpha hits Hulk for 10. Beta uses Shot. Beta hits Hulk for 12. Beta uses Shot. Beta hits Hulk for 10',
  },
  scuttlingCharge: {
    setting: oneRaider,
    play: (battle) => battle.given(alpha, harm(29)).use(alpha, 'Draw Fire', raider).endTurn(),
    log: 'Alpha uses Draw Fire. Raider now aims at Alpha. Alpha gains a shield of 4. Raider uses Shot. Raider hits Alpha for 10 (4 to its shield). Alpha is destroyed. Scuttling Charge on Alpha. Raider takes 10',
  },
  logicBomb: {
    setting: twoHulks,
    play: (battle) => battle.use(alpha, 'Hack', hulk).endTurn(),
    log: 'Alpha uses Hack. Hulk is Hacked. Hulk loses its action. Hulk goes back to its own side. Logic Bomb on Hulk. Hulk takes 10. Hulk is Hardened',
  },
  commandRelay: {
    setting: { player: [alpha, beta, lauren] },
    play: (battle) =>
      battle
        .use(rocket, 'Summon Drone', lauren)
        .endTurn()
        .forget()
        .use(rocket, 'Laser', hulk)
        .use(alpha, 'Shot', hulk)
        .use(beta, 'Shot', hulk)
        .use(lauren, 'Patch Up', alpha),
    log: 'Main Rocket uses Laser. Main Rocket hits Hulk for 8. Hulk is Scrambled. Alpha uses Shot. Alpha hits Hulk for 10. Beta uses Shot. Beta hits Hulk for 10. Wee Lauren uses Patch Up. Alpha mends 0 hull',
  },
  backdoor: {
    setting: twoHulks,
    play: (battle) => battle.given(hulk, harm(80)).use(alpha, 'Shot', hulk),
    log: 'Alpha uses Shot. Alpha hits Hulk for 10. Backdoor on Hulk. Hulk is Hacked. Hulk loses its action',
  },

  loadedDice: {
    // These dice take an outcome only if it has a third of the weight.
    setting: { dice: { roll: (weights) => Math.max(0, weights.indexOf(sum(weights, Number) / 3)) } },
    play: (battle) => battle.use(rocket, 'Laser', hulk),
    log: 'Main Rocket uses Laser. Main Rocket hits Hulk for 17. Echo on Hulk. Hulk takes 8',
  },
  tuningFork: {
    setting: { rolls: ['echo'] },
    play: (battle) => battle.use(rocket, 'Charge').endTurn().use(rocket, 'Laser', hulk),
    log: 'Main Rocket uses Charge. Main Rocket gains 25% charge. Main Rocket gains a shield of 12. Main Rocket loses its shield. Tuning Fork on Main Rocket. Main Rocket uses Laser. Main Rocket hits Hulk for 17. Echo on Hulk. Hulk takes 8',
  },
  observerLens: {
    setting: { rolls: ['tunnel'] },
    play: (battle) => battle.given(hulk, burning, scrambled).use(alpha, 'Quantum', hulk),
    log: 'Alpha uses Quantum. Alpha hits Hulk for 20. Tunnel on Hulk. Alpha is Phased',
  },
  catBox: {
    setting: { rolls: ['windfall', 'echo'] },
    play: (battle) => battle.use(alpha, 'Quantum', hulk).use(beta, 'Quantum', hulk),
    log: 'Alpha uses Quantum. Alpha hits Hulk for 14. Windfall on Hulk. Main Rocket gains 15% charge. Cat Box on Alpha. Alpha is Phased. Alpha is Exposed. Beta uses Quantum. Beta hits Hulk for 14. Echo on Hulk. Hulk takes 7',
  },
  entangler: {
    setting: { ...twoHulks, rolls: ['tunnel'] },
    play: (battle) => battle.use(alpha, 'Quantum', hulk),
    log: 'Alpha uses Quantum. Alpha hits Hulk for 14. Tunnel on Hulk. Entangler on Hulk. Hulk 2 takes 3. Alpha is Phased',
  },
  decayClock: {
    setting: { enemy: [hulk, hulk, hulk, hulk], rolls: ['echo'] },
    play: (battle) =>
      battle.use(rocket, 'Missile Barrage').use(alpha, 'Shot', hulk).forget().use(beta, 'Shot', hulk),
    log: 'Beta uses Shot. Beta hits Hulk for 10. Decay Clock on Beta. Echo on Hulk. Hulk takes 5',
  },

  clusterRack: {
    setting: twoHulks,
    play: (battle) => battle.use(rocket, 'Missile Barrage'),
    log: 'Main Rocket uses Missile Barrage. Main Rocket hits Hulk for 4. Hulk is Scrambled. Main Rocket hits Hulk 2 for 4. Hulk 2 is Scrambled. Cluster Rack on Main Rocket. Hulk takes 2. Hulk 2 takes 2',
  },
  dropRail: {
    play: (battle) => battle.use(rocket, 'Gunner Drone', hulk),
    log: 'Main Rocket uses Gunner Drone. Gunner joins the fight. Gunner is On Battery. Drop Rail on Main Rocket. Main Rocket may act again',
  },
  tracerBelt: {
    setting: { element: 'plasma' },
    play: (battle) => battle.use(rocket, 'Gunner Drone', hulk).forget().endTurn(),
    log: 'Gunner uses Burst. Gunner hits Hulk for 6. Hulk is Burning. Hulk burns for 3',
  },
  flakCannon: {
    setting: oneRaider,
    play: (battle) => battle.use(rocket, 'Gunner Drone', raider).forget().endTurn(),
    log: 'Gunner uses Burst. Gunner hits Raider for 6. Raider uses Shot. Raider hits Main Rocket for 8',
  },
  fireDirector: {
    play: (battle) => battle.use(rocket, 'Gunner Drone', hulk).endTurn().forget().use(rocket, 'Laser', hulk),
    log: 'Main Rocket uses Laser. Main Rocket hits Hulk for 13. Hulk is Scrambled. Gunner uses Burst. Gunner hits Hulk for 6',
  },
  autoloader: {
    play: (battle) => battle.given(rocket, charge(10)).endTurn(2),
    log: 'Autoloader on Main Rocket. Main Rocket uses Missile Barrage. Main Rocket hits Hulk for 4. Hulk is Scrambled',
  },
};

test.each(MODULES)('$name: $text', (module) => {
  const { setting, play, log } = SCENES[module.key];
  const battle = stage({ player: [alpha, beta], enemy: [hulk], conditions: [module], ...setting });
  const lines = play(battle)
    .transcript()
    .filter((line) => !line.endsWith('holds its fire'));
  expect(lines.join('. ')).toBe(log);
});

test('each school can fill the Rocket, and has rare modules', () => {
  for (const { modules } of SCHOOLS) {
    expect(modules.length).toBeGreaterThanOrEqual(6);
    expect(modules.map(({ rarity }) => rarity)).toContain('rare');
  }
});

test('a Misfire survives a module that destroys the ship as it is Turned', () => {
  const conditions = MODULES.filter(({ key }) => key === 'lightningRod' || key === 'sparkGap');
  const battle = stage({ player: [alpha], enemy: [raider, hulk], conditions });
  battle.given(raider, harm(99), status('ionised')).use(alpha, 'Kinetic', raider);
  expect(battle.ship(raider).place).toBe('gone');
});

test('a module does nothing for a drone that the enemy has hacked', () => {
  const conditions = MODULES.filter(({ key }) => key === 'ramProw');
  const battle = stage({ player: [alpha], enemy: [hulk], conditions }).given(alpha, shield(8));
  const shot = () => battle.ship(alpha).kit[0].figure?.amount;
  expect(shot()).toBe(12);
  battle.given(alpha, status('hacked'));
  expect(shot()).toBe(10);
});
