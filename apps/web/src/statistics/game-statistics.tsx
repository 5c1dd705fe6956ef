import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import type { Screens } from '../screens.ts';
import { gameLink } from '../shell/route.ts';
import { useTable } from '../shell/table-context.ts';
import { someNamesOf } from '../shell/words.ts';
import { linesOfGame } from './lines.ts';
import { Caveats } from './parts.tsx';
import { useAnswer } from './use-answer.ts';

/** One game's charts, which follow it as it is played. */
export function GameStatistics({
  snapshot,
  screens,
}: {
  readonly snapshot: Snapshot;
  readonly screens: Screens;
}): JSX.Element {
  const { id, game, revision, players, result } = snapshot;
  const { access } = useTable();
  const { answer, problem } = useAnswer('GET /games/:id/history', { id }, revision);
  return (
    <div class="statistics stack">
      <div class="row headline">
        <h1>
          {result ? 'This game in numbers' : 'This game so far'}
          <small>
            {screens.title} · {someNamesOf(players)}
          </small>
        </h1>
        <a class="button" href={gameLink(id)}>
          Back to the game
        </a>
        {!('game' in access) && (
          <a class="button" href={`#/statistics/${game}`}>
            Across all games
          </a>
        )}
      </div>
      <Caveats problem={problem} />
      <div class="charts">
        {answer && screens.Charts && (
          <screens.Charts
            lines={linesOfGame(answer.tallies, players)}
            statistics={{ value: answer.statistics, players }}
          />
        )}
      </div>
    </div>
  );
}
