/** The app's parts of the home page: its update, and how it stands on this device. */
import { useList, useStore } from '@tablelit/web';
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
      <p>A new version is ready. It waits until no game is unfinished.</p>
      <button onClick={() => void takeUpdate()}>Update now</button>
    </div>
  ) : null;
}

const READY = 'Tablelit is stored on this device, and opens with no network.';
const OFFLINE_WORDS: Readonly<Record<Offline, string>> = {
  downloading: 'Tablelit is being stored on this device. Stay online for a moment.',
  failed: 'Tablelit could not be stored on this device, so it needs the network to open. It tries again at each start.',
  ready: READY,
  update: READY,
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
      <h2>On this device</h2>
      <p class={state === 'failed' ? 'problem' : undefined} role="status">
        {OFFLINE_WORDS[state]}
      </p>
      <p class="soft">
        {useStore(isLasting)
          ? "Your games are only here. The browser keeps them until you clear this site's data."
          : 'Your games are only here. The browser may clear them to make room, and a private window does so when it closes. Download a backup now and then.'}
      </p>
      {prompt ? (
        <button onClick={install}>Add to the home screen</button>
      ) : (
        !isInstalled && (
          <p class="soft">
            To install it, choose Add to Home Screen in the browser's menu, or under Share on an iPhone. An iPhone keeps
            the installed app's games apart, so install it first.
          </p>
        )
      )}
    </section>
  );
}
