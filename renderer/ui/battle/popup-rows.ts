import { ELEMENTS, STABLE_ELEMENTS } from '../../../shared/battle/model/elements.ts';
import type { AbilityView, CharacterView } from '../../../shared/battle/view/types.ts';
import type { BattleControls } from '../../input/battle-controls.ts';
import { abilityGlyph, EFFECT_GLYPHS, elementGlyph } from '../guide/glyphs.ts';
import type { Glyph } from '../kit/icon.tsx';
import { figureLabel, limitsLabel } from './ability-line.tsx';
import { turnsNote } from './badges.tsx';

export interface PopupRow {
  readonly name: string;
  readonly glyph: Glyph;
  readonly text: string;
  readonly figure?: string;
  readonly limits?: string;
  readonly refusal?: string | null;
  /** It leads to a further list. */
  readonly opens?: boolean;
  readonly ability?: AbilityView;
  readonly press: () => void;
}

function abilityRow(controls: BattleControls, ability: AbilityView): PopupRow {
  return {
    name: ability.name,
    glyph: abilityGlyph(ability),
    text: ability.text,
    figure: turnsNote(ability.turnsToWait) ?? figureLabel(ability),
    limits: limitsLabel(ability, ability.usesLeft),
    refusal: ability.refusal,
    opens: ability.takesElement,
    ability,
    press: () => controls.pressAbility(ability),
  };
}

function submenuRow(controls: BattleControls, name: string, abilities: readonly AbilityView[]): PopupRow {
  return {
    name,
    glyph: EFFECT_GLYPHS.attack,
    text: `${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(abilities.map((ability) => ability.name))}.`,
    refusal: abilities.every(({ refusal }) => refusal) ? abilities[0]?.refusal : null,
    opens: true,
    press: () => controls.openSubmenu(name),
  };
}

/** The list that the player has reached in a ship's popup, from its first row to its last. */
export function popupRows(
  controls: BattleControls,
  { abilities }: CharacterView,
): { title: string; rows: PopupRow[] } {
  const { submenu, ability: abilityId } = controls.selection.value ?? {};
  const needsElement = abilities.find(({ id }) => id === abilityId);
  if (needsElement) {
    const rows = STABLE_ELEMENTS.map((element) => ({
      name: ELEMENTS[element].name,
      glyph: elementGlyph(element),
      text: ELEMENTS[element].effect,
      press: () => controls.pressAbility(needsElement, element),
    }));
    return { title: needsElement.name, rows };
  }
  const menus = Map.groupBy(abilities, ({ menu }) => menu);
  const rows = (menus.get(submenu ?? null) ?? []).map((ability) => abilityRow(controls, ability));
  if (submenu) return { title: submenu, rows };
  const submenus = [...menus].flatMap(([name, members]) =>
    name ? [submenuRow(controls, name, members)] : [],
  );
  return { title: 'Abilities', rows: [...submenus, ...rows] };
}
