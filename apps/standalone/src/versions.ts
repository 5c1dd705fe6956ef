/**
 * Each version of the app that this browser has is one cache, and the oldest is the one in use. So a new service worker
 * changes nothing by itself, even after a crash in mid-game. The page takes an update by deleting the older caches.
 */

/** The caches of the app at this address that are whole, oldest first. */
export async function storedVersions(scope: string): Promise<readonly string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(cacheName(scope, '')));
  const pages = await Promise.all(names.map((name) => caches.match(scope, { cacheName: name, ignoreVary: true })));
  return names.filter((_, index) => pages[index]);
}

export function cacheName(scope: string, version: string): string {
  return `tablelit ${scope} ${version}`;
}
