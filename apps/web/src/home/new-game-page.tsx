import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hardwareOf } from '../games.tsx';
import { GameSide } from '../people/side.ts';
import type { KindProps, Setup } from '../screens.ts';
import { blameField, finishField, Switch } from '../shell/fields.tsx';
import { lazy } from '../shell/lazy.tsx';
import { Page } from '../shell/page.tsx';
import { gameLink, useKept } from '../shell/route.ts';
import { t } from '../shell/say.ts';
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
    hardwareOf(boards, game) === undefined && !link.host
      ? undefined
      : (chosen ?? (isFree || screens.DrawnBoard !== undefined));
  const host = link.host?.lacks.includes(game) ? null : link.host;
  const isAtHost = host !== null && onBoard === true;
  const title = t('home.new.title', { game: screens.title });
  const once = useOnce();

  async function start(setup: Setup): Promise<void> {
    const { id } = await call('POST /games', { body: { game, ...setup, onBoard } }).catch(blameField);
    location.replace(gameLink(id));
  }

  return (
    <Page title={title}>
      <div class="column stack" onKeyDown={finishField}>
        <h1>{title}</h1>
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
                    label={t('home.new.hardware', { hardware: screens.hardware })}
                    hint={host ? t('home.new.at-host') : isFree ? undefined : t('home.new.takes-over')}
                    value={onBoard}
                    onChange={setOnBoard}
                  />
                </div>
              )}
            </div>
            {isAtHost && host.online && <StartNote share={host} />}
            <button class="primary">{t('home.new.start')}</button>
          </screens.Setup>
        </GameSide.Provider>
      </div>
    </Page>
  );
}
