import { STATIONS } from '../../deck/model/keys.ts';
import type { Entity } from '../../ecs/entity.ts';
import { weaponOf } from '../changes/crew.ts';
import { areSalvagersHostile } from '../changes/standing.ts';
import { officerAt, officersOf, stationTrouble } from '../crew.ts';
import { Drone, DRONES, Officer, Remark, Rocket, Voyage } from '../model/components.ts';
import { currentScene, levelOf, sectorOf, type RunScope } from '../model/scope.ts';
import { nodeViews } from './map.ts';
import { wordsOf } from './named.ts';
import { sceneView } from './scene.ts';
import type { DroneView, OfficerView, RunView } from './types.ts';

function officerView(scope: RunScope, entity: Entity): OfficerView {
  const { fighters, weapons, traits } = scope.content.deck;
  const officer = entity.get(Officer);
  const { name, health, injury, station } = officer;
  return {
    id: entity.id,
    name,
    class: wordsOf(fighters.get(officer.class)),
    weapon: wordsOf(weapons.get(weaponOf(scope, officer))),
    traits: officer.traits.map((key) => wordsOf(traits.get(key))),
    health,
    injury: injury ? { ...wordsOf(traits.get(injury)), battles: officer.convalescence } : null,
    station,
  };
}

function droneView({ content }: RunScope, entity: Entity): DroneView {
  const { key, hull, upgrades } = entity.get(Drone);
  const { name, hull: maxHull } = content.battle.characters.get(key);
  return { id: entity.id, key, name, hull, maxHull, upgrades: [...upgrades] };
}

export function projectRun(scope: RunScope): RunView {
  const { world, root, content } = scope;
  const { seed, sector, scrap, reputation, lead } = root.get(Voyage);
  const { key, hull, maxHull, modules } = root.get(Rocket);
  const { story, ...here } = sectorOf(scope);
  const scene = currentScene(scope);
  const remark = root.find(Remark);
  return {
    seed,
    level: wordsOf(levelOf(scope)),
    sector: { ...wordsOf({ ...here, text: story }), number: sector + 1, of: content.sectors.length },
    rocket: { key, name: content.battle.characters.get(key).name, hull, maxHull },
    scrap,
    reputation,
    areSalvagersHostile: areSalvagersHostile(scope),
    lead,
    modules: modules
      .map((one) => content.modules.get(one))
      .map((module) => ({ ...wordsOf(module), rarity: module.rarity, school: module.school })),
    drones: world.select(DRONES).map((entity) => droneView(scope, entity)),
    officers: officersOf(scope).map((entity) => officerView(scope, entity)),
    stations: STATIONS.map((station) => ({
      ...wordsOf(content.battle.conditions.get(station)),
      key: station,
      officer: officerAt(scope, station)?.id ?? null,
      trouble: stationTrouble(scope, station) ?? null,
    })),
    nodes: nodeViews(scope),
    scene: scene ? sceneView(scope, scene) : null,
    remark: remark && world.find(remark.speaker) ? { speaker: remark.speaker, line: remark.line } : null,
  };
}
