import type { JSX } from 'preact';
import { ownerOfAbility } from '../../../shared/battle/view/showroom.ts';
import type { Change, ChangeKind } from '../../../shared/run/model/change.ts';
import type { ChangeView } from '../../../shared/run/view/types.ts';
import { weaponPicture } from '../../art/lookup.ts';
import { RichText } from '../guide/terms.tsx';
import { Icon, type Glyph } from '../kit/icon.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import { classes } from '../kit/units.ts';
import './change.css';
import { CHANGE_LOOKS, isHarm } from './change-looks.ts';
import { useVoyage } from './context.ts';
import { Face } from './face.tsx';
import { ModuleArt } from './module.tsx';

/** Their pictures show who or what is changed, so they need a mark to show how. */
const MARKED: ReadonlySet<ChangeKind> = new Set(['upgrade', 'trait', 'injure', 'loseOfficer', 'loseModule']);

export function changeGlyph(change: Change): Glyph {
  const { icon, colour } = CHANGE_LOOKS[change.kind];
  return { icon, colour: isHarm(change) ? 'enemy' : colour };
}

/** Nothing, for a change that names nobody and nothing. */
function useLikeness({ kind, key, officer, recruit }: Change): JSX.Element | undefined {
  const { content, view } = useVoyage();
  if (recruit) return <Face name={recruit.name} kind={recruit.class} />;
  if (key && (kind === 'module' || kind === 'loseModule')) return <ModuleArt module={key} />;
  if (key && kind === 'drone') return <Thumbnail ship={key} />;
  if (key && kind === 'upgrade') return <Thumbnail ship={ownerOfAbility(content.battle, key).key} />;
  if (key && kind === 'weapon') return <img src={weaponPicture(key).url} alt="" />;
  const who = view.value.officers.find(({ id }) => id === officer);
  return who && <Face name={who.name} kind={who.class.key} />;
}

/** As high as `--picture`. */
export function ChangePicture({ change }: { change: Change }): JSX.Element {
  const likeness = useLikeness(change);
  const icon = <Icon {...changeGlyph(change)} />;
  return (
    <span class="change-picture">
      {likeness ?? <span class="change-medal">{icon}</span>}
      {likeness && MARKED.has(change.kind) && <span class="change-mark">{icon}</span>}
    </span>
  );
}

export function ChangeLine({ change, title, text }: ChangeView): JSX.Element {
  return (
    <div class={classes('change-line row', isHarm(change) && 'harm')}>
      <ChangePicture change={change} />
      <div>
        <strong>{title}</strong>
        <p>
          <RichText text={text} />
        </p>
      </div>
    </div>
  );
}

/** In a few words, for a line that holds several. */
export function ChangeChip({ change, title }: ChangeView): JSX.Element {
  return (
    <span class={classes('change-chip row', isHarm(change) && 'harm')}>
      <Icon {...changeGlyph(change)} />
      {title}
    </span>
  );
}
