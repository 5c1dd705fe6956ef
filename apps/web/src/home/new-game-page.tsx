import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { onBoardWords } from '../games.tsx';
import { GameSide } from '../people/side.ts';
import type { KindProps, Setup } from '../screens.ts';
import { blameField, finishField, Switch } from '../shell/fields.tsx';
import { lazy } from '../shell/lazy.tsx';
import { Page } from '../shell/page.tsx';
import { gameLink, useKept } from '../shell/route.ts';
import { useOnce } from '../shell/toast.tsx';
import { call, useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';

const StartNote = lazy(async () => (await import('../link/start-note.tsx')).StartNote);

export function NewGamePage({ game, screens }: KindProps): JSX.Element {
  const { settings, boards, link } = useTable();
  const [rules, setRules] = useKept('rules', settings.houseRules[game] ?? {});
  const [chosen, setOnBoard] = useState<boolean>();
  const isFree = !useList('games')?.some(({ id, over }) => id === boards[game]?.gameId && !over);
  // A game with no drawn board is often one of several, and should not take the hardware from another unasked.
  const onBoard =
    onBoardWords(boards, game) === undefined && !link.host
      ? undefined
      : (chosen ?? (isFree || screens.DrawnBoard !== undefined));
  const host = link.host?.lacks.includes(game) ? null : link.host;
  const isAtHost = host !== null && onBoard === true;
  const once = useOnce();

  async function start(setup: Setup): Promise<void> {
    const { id } = await call('POST /games', { body: { game, ...setup, onBoard } }).catch(blameField);
    location.replace(gameLink(id));
  }

  return (
    <Page title={`New game of ${screens.title}`}>
      <div class="column stack" onKeyDown={finishField}>
        <h1>New game of {screens.title}</h1>
        <GameSide.Provider value={isAtHost ? 'host' : 'own'}>
          <screens.Setup
            game={game}
            settings={settings}
            rules={rules}
            onRules={setRules}
            onStart={(setup) => once(() => start(setup))}
          >
            <div class="card group">
              {screens.Rules && <screens.Rules rules={rules} onChange={setRules} />}
              {onBoard !== undefined && (
                <div class="for-hardware">
                  <Switch
                    label={`Play it ${screens.onBoard}`}
                    hint={
                      host
                        ? "It starts on the host's board too, in place of the game there."
                        : isFree
                          ? undefined
                          : 'The game that has that now is kept, and goes on without.'
                    }
                    value={onBoard}
                    onChange={setOnBoard}
                  />
                </div>
              )}
            </div>
            {isAtHost && host.online && <StartNote share={host} />}
            <button class="primary">Start</button>
          </screens.Setup>
        </GameSide.Provider>
      </div>
    </Page>
  );
}
