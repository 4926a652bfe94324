import type { JSX } from 'preact';
import type { RunRecord } from '../../../shared/run/record.ts';
import { ENDING_WORDS } from '../../../shared/run/view/scene.ts';
import type { Game } from '../../director/game.ts';
import type { RunDirector } from '../../director/run/director.ts';
import { Button } from '../kit/buttons.tsx';
import { useDefaultFocus, useShortcuts } from '../kit/hooks.ts';
import { Thumbnail } from '../kit/thumbnail.tsx';
import './ending.css';
import { RunReport, whereItEnded } from './report.tsx';

/** A run's last screen. */
export function Ending({
  game,
  voyage,
  record,
}: {
  game: Game;
  voyage: RunDirector;
  record: RunRecord;
}): JSX.Element {
  const { content, newlyEarned } = game.campaign;
  const [title, story] = ENDING_WORDS[record.ending];

  function leave(to: () => void): () => void {
    return () => {
      voyage.close();
      to();
    };
  }

  const toTitle = leave(() => game.showTitle());
  useShortcuts({ back: toTitle });
  return (
    <main ref={useDefaultFocus()} class="screen ending" data-ending={record.ending}>
      <div class="frame">
        <header>
          <div class="caption">{whereItEnded(record, content)}</div>
          <h1>{title}</h1>
          <p>{story}</p>
        </header>
        <section class="ending-report panel" aria-label="The run">
          <RunReport record={record} content={content} />
        </section>
        <ul class="ending-unlocks">
          {newlyEarned.value.map(({ key, name, unlocks }) => (
            <li key={key} class="panel row">
              <Thumbnail ship={unlocks} />
              <span>
                <h3>{content.battle.characters.get(unlocks).name} unlocked</h3>
                {name}
              </span>
            </li>
          ))}
        </ul>
        <footer class="row">
          <p class="heading-seed">Seed {voyage.seed}</p>
          <span class="end" />
          <Button label="Title screen" shortcut="back" onPress={toTitle} />
          <Button label="New run" onPress={leave(() => game.showNewRun())} isMain isDefault />
        </footer>
      </div>
    </main>
  );
}
