import type { ComponentChildren, JSX } from 'preact';
import type { CharacterBlueprint } from '../../../shared/battle/model/blueprints.ts';
import { shipOnShow } from '../../../shared/battle/view/showroom.ts';
import { codexEntry, type CodexKind } from '../../../shared/run/chronicle.ts';
import { eventPicture } from '../../art/lookup.ts';
import type { Campaign } from '../../director/run/campaign.ts';
import { Dossier } from '../battle/dossier.tsx';
import { Portrait } from '../deck/portrait.tsx';
import { RichText } from '../guide/terms.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import { ModuleArt } from '../run/module.tsx';

export interface CodexEntry {
  readonly name: string;
  readonly isKnown: boolean;
  readonly picture: JSX.Element;
  readonly page: () => ComponentChildren;
  /** What to say while it is not known. */
  readonly hint?: string;
}

function page(name: string, text: string, note?: string): () => JSX.Element {
  return () => (
    <section>
      <h3 class="row">
        {name} <span class="caption end">{note}</span>
      </h3>
      <p>
        <RichText text={text} />
      </p>
    </section>
  );
}

/** The codex's chapters, drawn from the content. The run in progress counts as well as those that are over. */
export function codexChapters({
  content,
  profile,
  inProgress,
  achievements,
}: Campaign): Record<string, CodexEntry[]> {
  const met = new Set([...profile.value.codex, ...(inProgress.value?.run.met ?? [])]);
  const knows = (kind: CodexKind, key: string): boolean => met.has(codexEntry(kind, key));
  const { characters } = content.battle;
  const isOwn = ({ key }: CharacterBlueprint): boolean =>
    content.rockets.has(key) || content.finds.drones.includes(key);
  const ship = ({ key, name }: CharacterBlueprint): CodexEntry => ({
    name,
    isKnown: knows('ship', key),
    picture: <Thumbnail ship={key} />,
    page: () => <Dossier character={shipOnShow(content.battle, { key })} />,
  });
  const foes = characters.all.filter(
    (one) => !isOwn(one) && (one.role === 'Enemy' || one.role === 'Boss' || one.preference),
  );
  const fighters = content.deck.fighters.all.filter(({ civ, weapon }) => civ !== 'officers' && weapon);
  return {
    Fleet: characters.all.filter(isOwn).map(ship),
    Enemies: foes.filter(({ role }) => role !== 'Boss').map(ship),
    Bosses: foes.filter(({ role }) => role === 'Boss').map(ship),
    Crews: fighters.map(({ key, name, blurb, civ }) => ({
      name,
      isKnown: knows('fighter', key),
      picture: <Portrait figure={key} kind={key} />,
      page: page(name, blurb, civ),
    })),
    Modules: content.modules.all.map(({ key, name, text, school, rarity }) => ({
      name,
      isKnown: knows('module', key),
      picture: <ModuleArt module={key} />,
      page: page(name, text, `${rarity} · ${school}`),
    })),
    Events: content.events.all.map(({ key, title, story }) => ({
      name: title,
      isKnown: knows('event', key),
      picture: <img src={eventPicture(key).url} alt="" />,
      page: page(title, story),
    })),
    Feats: achievements.map(({ key, name, text, unlocks }) => ({
      name,
      isKnown: profile.value.achievements.includes(key),
      picture: <Thumbnail ship={unlocks} />,
      page: page(name, `${text} It unlocked ${characters.get(unlocks).name}.`),
      hint: text,
    })),
  };
}
