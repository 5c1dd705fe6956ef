/** The app's parts of the home page: its update, and how it stands on this device. */
import { t, useList, useStore, type Key } from '@tablelit/web';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { checkForUpdate, installPrompt, isLasting, offline, takeUpdate, type Offline } from './offline.ts';

/** An update that was waiting when the page opened is taken at once, unless a game is unfinished. Any other is offered. */
export function Update(): JSX.Element | null {
  const isWaiting = useStore(offline) === 'update';
  const [wasWaiting] = useState(isWaiting);
  const isBetweenGames = useList('games')?.every(({ over }) => over);
  useEffect(() => void checkForUpdate(), []);
  useEffect(() => {
    if (wasWaiting && isBetweenGames) void takeUpdate();
  }, [isBetweenGames === undefined]);
  return isWaiting ? (
    <div class="card row" role="status">
      <p>{t('app.update.ready')}</p>
      <button onClick={() => void takeUpdate()}>{t('app.update')}</button>
    </div>
  ) : null;
}

const OFFLINE_WORDS: Readonly<Record<Offline, Key>> = {
  downloading: 'app.offline.downloading',
  failed: 'app.offline.failed',
  ready: 'app.offline.ready',
  update: 'app.offline.ready',
};

export function ThisDevice(): JSX.Element {
  const [state, prompt] = [useStore(offline), useStore(installPrompt)];
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  function install(): void {
    installPrompt.set(undefined);
    void prompt?.prompt();
  }
  return (
    <section class="card stack">
      <h2>{t('app.this-device')}</h2>
      <p class={state === 'failed' ? 'problem' : undefined} role="status">
        {t(OFFLINE_WORDS[state])}
      </p>
      <p class="soft">{t(useStore(isLasting) ? 'app.games.lasting' : 'app.games.not-lasting')}</p>
      {prompt ? (
        <button onClick={install}>{t('app.install')}</button>
      ) : (
        !isInstalled && <p class="soft">{t('app.install.how')}</p>
      )}
    </section>
  );
}
