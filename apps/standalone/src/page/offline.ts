/** Has the browser keep the app and its games, and takes a new version when asked. */
import { createStore, type Store } from '@tablelit/web';
import { storedVersions } from '../versions.ts';

/** With `update`, it works offline and has a newer version waiting. */
export type Offline = 'downloading' | 'failed' | 'ready' | 'update';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

const SCOPE = new URL('./', location.href).href;

export const offline: Store<Offline> = createStore<Offline>('downloading');
/** Whether the browser has promised not to clear the games to make room. */
export const isLasting: Store<boolean> = createStore(false);
/** Chrome's offer to put the app on the home screen. */
export const installPrompt: Store<InstallPrompt | undefined> = createStore<InstallPrompt | undefined>(undefined);

async function look(otherwise: Offline): Promise<void> {
  const { length } = await storedVersions(SCOPE);
  offline.set(length > 1 ? 'update' : length === 1 ? 'ready' : otherwise);
}

export async function checkForUpdate(): Promise<void> {
  try {
    await look('downloading');
    // Another site at this host may have cleared our caches, and a worker that has not changed would not fill them again.
    const isCleared = offline.get() === 'downloading' && navigator.serviceWorker.controller !== null;
    const address = `service-worker.js${isCleared ? `?${Date.now()}` : ''}`;
    const registration = await navigator.serviceWorker.register(address);
    const { installing } = registration.installing ? registration : await registration.update();
    installing?.addEventListener('statechange', () => void look('failed'));
    if (!installing) await look('failed');
  } catch {
    // With no network there is nothing to check.
    if (offline.get() === 'downloading') offline.set('failed');
  }
}

export async function takeUpdate(): Promise<void> {
  const versions = await storedVersions(SCOPE).catch(() => []);
  for (const older of versions.slice(0, -1)) await caches.delete(older);
  location.reload();
}

export function keepOffline(): void {
  if (!isSecureContext) return;
  // A browser is more willing once the app is installed, so it is asked again then, and at each start.
  const askToLast = async () => isLasting.set(await navigator.storage.persist());
  const ask = () => void askToLast().catch(() => undefined);
  ask();
  addEventListener('appinstalled', ask);
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.set(event as InstallPrompt);
  });
  addEventListener('online', () => void checkForUpdate());
  void checkForUpdate();
}
