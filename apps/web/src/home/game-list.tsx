import type { GameSummary } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { kindOf, onBoardWords } from '../games.tsx';
import { Cluster } from '../shell/cluster.tsx';
import { gameLink } from '../shell/route.ts';
import { useTable } from '../shell/table-context.ts';
import { capitalised, someNamesOf, when } from '../shell/words.ts';

const AT_FIRST = 5;

export function GameList({ games }: { readonly games: readonly GameSummary[] }): JSX.Element {
  const { access, boards } = useTable();
  const [shown, setShown] = useState(AT_FIRST);
  const isOnBoard = ({ game, id }: GameSummary) =>
    boards[game]?.gameId === id && onBoardWords(boards, game) !== undefined;
  const rank = (game: GameSummary) => (game.over ? 2 : isOnBoard(game) ? 0 : 1);
  return (
    <section class="card stack">
      <h2>Games</h2>
      {games.length === 0 && <p class="soft">None yet. Every game is kept here, move by move.</p>}
      <ul class="list">
        {games
          .toSorted((a, b) => rank(a) - rank(b))
          .slice(0, shown)
          .map((game) => (
            <li key={game.id}>
              <Cluster players={game.players} />
              <a class="what" href={gameLink(game.id)}>
                {someNamesOf(game.players)}
                <small>
                  {kindOf(game)} · {when(game.startedAt)} {game.damaged && <span class="badge">Damaged</span>}
                  {game.over ? (
                    <span class="badge">Finished</span>
                  ) : (
                    isOnBoard(game) && (
                      <span class="badge lit">{capitalised(onBoardWords(boards, game.game) ?? '')}</span>
                    )
                  )}
                </small>
              </a>
            </li>
          ))}
      </ul>
      {games.length > 0 && (
        <div class="row">
          {games.length > shown && <button onClick={() => setShown(4 * shown)}>Show more</button>}
          {access.role === 'host' && (
            <a class="button" href="#/history">
              History
            </a>
          )}
          <a class="button" href="#/statistics">
            Statistics
          </a>
        </div>
      )}
    </section>
  );
}
