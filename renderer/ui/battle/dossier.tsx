import type { JSX } from 'preact';
import type { RoleKey } from '../../../shared/battle/model/keys.ts';
import type { CharacterView } from '../../../shared/battle/view/types.ts';
import { Definition } from '../guide/terms.tsx';
import { AbilityDefinition } from './ability-line.tsx';
import { statusBadges, traitBadges, turnsNote } from './badges.tsx';

const ROLE_NAMES: Readonly<Record<RoleKey, string>> = {
  Master: 'Rocket',
  Slave: 'Drone',
  Enemy: 'Enemy',
  Boss: 'Boss',
};

/** All that there is to know about a ship. One that the player commands leaves its abilities to its popup. */
export function Dossier({ character }: { character: CharacterView }): JSX.Element {
  const { name, role, blurb, preference, kit, abilities, hull, maxHull } = character;
  const badges = [...traitBadges(character), ...statusBadges(character)];
  const unlisted =
    abilities.length > 0 ? [] : kit.filter(({ kind }) => character.home === 'player' || kind !== 'drawFire');
  return (
    <>
      <section>
        <h3 class="row">
          {name}
          <span class="caption end">
            {ROLE_NAMES[role]} · {hull}/{maxHull}
          </span>
        </h3>
        <p>
          {blurb} {character.team === 'enemy' && preference}
        </p>
      </section>
      {badges.map(({ term, turns }) => (
        <Definition key={term.name} term={term} note={turnsNote(turns)} />
      ))}
      {unlisted.map((ability) => (
        <AbilityDefinition key={ability.name} ability={ability} />
      ))}
    </>
  );
}
