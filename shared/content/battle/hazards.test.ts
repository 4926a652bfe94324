import { expect, test } from 'vitest';
import { harm } from '../../battle/effects/harm.ts';
import { alpha, beta, hulk } from '../../battle/testing/fixtures.ts';
import { stage } from '../../battle/testing/stage.ts';
import { heatSoak, ionSquall, pulsar, rustFog, solarFlare, undertow } from './hazards.ts';
import { rocket } from './player/rocket.ts';

const under = (hazard) => stage({ player: [alpha, beta], enemy: [hulk, hulk], conditions: [hazard] });

test('Rust Fog halves the first hit on a ship in each round', () => {
  const battle = under(rustFog).use(alpha, 'Shot', hulk).use(beta, 'Shot', hulk).endTurn();
  const hits = battle
    .use(alpha, 'Shot', hulk)
    .transcript()
    .filter((line) => line.includes('hits'));
  expect(hits).toEqual(['Alpha hits Hulk for 5', 'Beta hits Hulk for 10', 'Alpha hits Hulk for 5']);
});

test('an Ion Squall marks both sides as the third round opens', () => {
  const battle = under(ionSquall).endTurn();
  expect(battle.view.conditions).toMatchObject([{ counter: 1 }]);
  expect(battle.statuses(hulk)).toEqual([]);
  expect(battle.endTurn().statuses(rocket)).toEqual(['ionised']);
  expect(battle.use(alpha, 'Plasma', hulk).transcript()).toContain('Arc on Hulk');
});

test('a Solar Flare is forecast, and spares the shielded', () => {
  const battle = under(solarFlare).endTurn().use(rocket, 'Charge');
  expect(battle.ship(alpha).endangered).toBe(7);
  battle.endTurn();
  expect([rocket, alpha, hulk].map((who) => battle.ship(who).hull)).toEqual([100, 23, 93]);
});

test('Heat Soak punishes the same attack twice running', () => {
  const battle = under(heatSoak).use(alpha, 'Shot', hulk).use(beta, 'Shot', hulk).endTurn();
  battle.use(alpha, 'Shot', hulk).use(beta, 'Plasma', hulk);
  expect([alpha, beta].map((who) => battle.ship(who).hull)).toEqual([26, 30]);
});

test('the Pulsar weakens odd rounds and strengthens even ones', () => {
  expect(under(pulsar).use(alpha, 'Shot', hulk).endTurn().use(alpha, 'Shot', hulk).transcript()).toEqual(
    expect.arrayContaining(['Alpha hits Hulk for 5', 'Alpha hits Hulk for 15']),
  );
});

test('the Undertow takes small ships at 8 hull, and never the Rocket', () => {
  const battle = under(undertow).given(hulk, harm(92)).given(rocket, harm(92));
  battle.given(alpha, harm(22)).given(beta, harm(21)).endTurn();
  expect([hulk, rocket, alpha, beta].map((who) => battle.ship(who).hull)).toEqual([0, 8, 0, 9]);
});
