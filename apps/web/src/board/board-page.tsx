import type { JSX } from 'preact';
import { CameraRoll } from '../camera/index.tsx';
import { Log, WithoutSecrets } from '../game/beside-board.tsx';
import type { KindProps } from '../screens.ts';
import { SettingsButton } from '../settings/settings-dialog.tsx';
import { Page } from '../shell/page.tsx';
import { gameLink } from '../shell/route.ts';
import { say, t } from '../shell/say.ts';
import { Stage } from '../shell/stage.tsx';
import { useWakeLock } from '../shell/wake-lock.ts';
import { useGame } from '../table/live.ts';
import { useBoard, type Board } from './use-board.ts';
import './board-page.css';

export function BoardPage({ game, screens }: KindProps): JSX.Element {
  const board = useBoard(game);
  const { snapshot, send } = useGame(board?.panel.gameId ?? null);
  const panel = board?.panel;
  useWakeLock(snapshot?.result === null);
  return (
    <Page
      title={t('board.title', { game: screens.title })}
      tools={<SettingsButton key={panel?.gameId} game={snapshot && { snapshot, screens, send }} />}
    >
      {board && panel && (
        <Stage
          board={screens.DrawnBoard && <screens.DrawnBoard {...board} />}
          headline={say(panel.headline)}
          hint={say(panel.hint)}
          color={panel.color ?? undefined}
          answers={
            <>
              <Shortcuts {...board} />
              <div role="alert">{panel.problem && <p class="problem">{say(panel.problem)}</p>}</div>
            </>
          }
        >
          <CameraRoll game={game} />
          <p class="soft">
            {screens.BoardHelp && <screens.BoardHelp />}{' '}
            {snapshot && <a href={gameLink(snapshot.id)}>{t('board.open-game')}</a>}
          </p>
          {snapshot && (
            <WithoutSecrets key={snapshot.id} snapshot={snapshot} screens={screens}>
              {(seen) => <Log snapshot={seen} screens={screens} />}
            </WithoutSecrets>
          )}
        </Stage>
      )}
    </Page>
  );
}

function Shortcuts({ panel, perform }: Board): JSX.Element {
  return (
    <div class="row shortcuts">
      {panel.shortcuts.map((shortcut) => (
        <button
          key={JSON.stringify(shortcut.label)}
          class={shortcut.primary ? 'primary' : ''}
          // A chord of buttons is no move, and must work while bots pass the turn on.
          data-question={shortcut.ids.length > 1 ? undefined : `${panel.gameId} ${panel.turn}`}
          onClick={() => perform(shortcut)}
        >
          {say(shortcut.label)}
        </button>
      ))}
    </div>
  );
}
