/** The home page's lists of games and saves. */
import { LARGEST_FILES, type GameSummary, type SaveSummary } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openStarted } from '../game/ending.tsx';
import { onBoardWords } from '../games.tsx';
import { DialogButton } from '../shell/dialog.tsx';
import { offer } from '../shell/download.ts';
import { FileButton } from '../shell/file-button.tsx';
import { Cluster, Icon } from '../shell/icon.tsx';
import { gameLink } from '../shell/route.ts';
import { attempt, toast, useOnce } from '../shell/toast.tsx';
import { capitalised, someNamesOf, when } from '../shell/words.ts';
import { call, callForFile, useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { kindOf } from '../table/modules.ts';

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
          <a
            class="button"
            href={access.role === 'spectator' && access.board ? `#/statistics/${access.board}` : '#/statistics'}
          >
            Statistics
          </a>
        </div>
      )}
    </section>
  );
}

export function SaveList(): JSX.Element {
  const saves = useList('saves');
  const [refusal, setRefusal] = useState<string>();

  async function upload(file: File): Promise<void> {
    const name =
      file.name
        .replace(/\.json$/i, '')
        .trim()
        .slice(0, 40) || 'Uploaded game';
    try {
      // The table would hang up halfway through such a file, before it could say why.
      if (file.size > LARGEST_FILES['POST /saves/upload']) throw new Error('It is over 8 MB, which no save is.');
      await call('POST /saves/upload', { query: { name }, body: file });
      setRefusal(undefined);
      toast(`“${name}” is ready to load.`);
    } catch (error) {
      setRefusal(`“${file.name}” was not added. ${(error as Error).message}`);
    }
  }

  return (
    <section class="card stack">
      <h2>Saves</h2>
      <p class="soft">
        {saves?.length
          ? 'Loading starts a new game from a save. The game on the board is kept.'
          : 'Tap Save in a game to keep that moment under a name.'}
      </p>
      <ul class="list">
        {saves?.map((save) => (
          <Save key={save.id} {...save} />
        ))}
      </ul>
      <div role="alert">{refusal && <p class="problem">{refusal}</p>}</div>
      <div class="row">
        <FileButton label="Upload a save" onFile={upload} />
      </div>
    </section>
  );
}

function Save({ id, name, players, savedAt }: SaveSummary): JSX.Element {
  const once = useOnce();
  const download = async () => offer(await callForFile('GET /saves/:id', { id }), `${name}.json`);
  const load = () => openStarted(call('POST /saves/:id/load', { id }));
  return (
    <li>
      <Cluster players={players} />
      <span class="what">
        {name}
        <small>
          {someNamesOf(players)} · {when(savedAt)}
        </small>
      </span>
      <div class="row">
        <button aria-label={`Load ${name}`} onClick={() => once(load)}>
          Load
        </button>
        <button class="round" aria-label={`Download ${name}`} onClick={() => attempt(download())}>
          <Icon name="download" />
        </button>
        <DialogButton title="Delete this save?" name={`Delete ${name}`} label={<Icon name="remove" />} class="round">
          {() => (
            <>
              <p>“{name}” will be gone for good. Games that were started from it stay.</p>
              <button onClick={() => attempt(call('DELETE /saves/:id', { id }))}>Delete it</button>
            </>
          )}
        </DialogButton>
      </div>
    </li>
  );
}
