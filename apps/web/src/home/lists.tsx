/** The home page's lists of games and saves. */
import type { Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { LARGEST_FILES, type GameSummary, type SaveSummary } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openStarted } from '../game/ending.tsx';
import { hardwareOf } from '../games.tsx';
import { DialogButton } from '../shell/dialog.tsx';
import { offer } from '../shell/download.ts';
import { FileButton } from '../shell/file-button.tsx';
import { Cluster, Icon } from '../shell/icon.tsx';
import { Problem, textOf } from '../shell/problem.ts';
import { gameLink } from '../shell/route.ts';
import { say, t } from '../shell/say.ts';
import { attempt, toast, useOnce } from '../shell/toast.tsx';
import { someNamesOf, when } from '../shell/words.ts';
import { call, callForFile, useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { kindOf } from '../table/modules.ts';

const AT_FIRST = 5;

export function GameList({ games }: { readonly games: readonly GameSummary[] }): JSX.Element {
  const { access, boards } = useTable();
  const [shown, setShown] = useState(AT_FIRST);
  const isOnBoard = ({ game, id }: GameSummary) =>
    boards[game]?.gameId === id && hardwareOf(boards, game) !== undefined;
  const rank = (game: GameSummary) => (game.over ? 2 : isOnBoard(game) ? 0 : 1);
  return (
    <section class="card stack">
      <h2>{t('home.games')}</h2>
      {games.length === 0 && <p class="soft">{t('home.games.none')}</p>}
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
                  {kindOf(game)} · {when(game.startedAt)}{' '}
                  {game.damaged && <span class="badge">{t('home.games.damaged')}</span>}
                  {game.over ? (
                    <span class="badge">{t('home.games.finished')}</span>
                  ) : (
                    isOnBoard(game) && (
                      <span class="badge lit">
                        {t('game.hardware.has', { hardware: hardwareOf(boards, game.game) ?? '' })}
                      </span>
                    )
                  )}
                </small>
              </a>
            </li>
          ))}
      </ul>
      {games.length > 0 && (
        <div class="row">
          {games.length > shown && <button onClick={() => setShown(4 * shown)}>{t('home.games.more')}</button>}
          {access.role === 'host' && (
            <a class="button" href="#/history">
              {t('home.history')}
            </a>
          )}
          <a
            class="button"
            href={access.role === 'spectator' && access.board ? `#/statistics/${access.board}` : '#/statistics'}
          >
            {t('game.statistics')}
          </a>
        </div>
      )}
    </section>
  );
}

export function SaveList(): JSX.Element {
  const saves = useList('saves');
  const [refusal, setRefusal] = useState<Text>();

  async function upload(file: File): Promise<void> {
    const name =
      file.name
        .replace(/\.json$/i, '')
        .trim()
        .slice(0, 40) || t('home.saves.unnamed');
    try {
      // The table would hang up halfway through such a file, before it could say why.
      if (file.size > LARGEST_FILES['POST /saves/upload']) throw new Problem(phrase('home.saves.too-large'));
      await call('POST /saves/upload', { query: { name }, body: file });
      setRefusal(undefined);
      toast(phrase('home.saves.uploaded', { name }));
    } catch (error) {
      setRefusal(phrase('home.not-added', { file: file.name, reason: textOf(error) }));
    }
  }

  return (
    <section class="card stack">
      <h2>{t('home.saves')}</h2>
      <p class="soft">{saves?.length ? t('home.saves.help') : t('home.saves.none')}</p>
      <ul class="list">
        {saves?.map((save) => (
          <Save key={save.id} {...save} />
        ))}
      </ul>
      <div role="alert">{refusal && <p class="problem">{say(refusal)}</p>}</div>
      <div class="row">
        <FileButton label={t('home.saves.upload')} onFile={upload} />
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
        <button aria-label={t('home.saves.load.named', { name })} onClick={() => once(load)}>
          {t('home.saves.load')}
        </button>
        <button class="round" aria-label={t('home.saves.download.named', { name })} onClick={() => attempt(download())}>
          <Icon name="download" />
        </button>
        <DialogButton
          title={t('home.saves.delete.title')}
          name={t('home.saves.delete.named', { name })}
          label={<Icon name="remove" />}
          class="round"
        >
          {() => (
            <>
              <p>{t('home.saves.delete.help', { name })}</p>
              <button onClick={() => attempt(call('DELETE /saves/:id', { id }))}>{t('home.saves.delete')}</button>
            </>
          )}
        </DialogButton>
      </div>
    </li>
  );
}
