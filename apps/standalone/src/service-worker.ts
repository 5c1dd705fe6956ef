/** Keeps the app's files, so that it opens with no network. */
import { cacheName, storedVersions } from './versions.ts';

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: { readonly version: string; readonly files: readonly string[] };

const { scope } = self.registration;

async function download(): Promise<void> {
  const name = cacheName(scope, BUILD.version);
  const [inUse, ...overtaken] = await storedVersions(scope);
  for (const other of overtaken) await caches.delete(other);
  if (name === inUse) return;
  // A download that was cut short left an empty cache, which would count as older than it is.
  await caches.delete(name);
  await (await caches.open(name)).addAll(BUILD.files.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, '').replace(/index\.html$/, '');
  return (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(download().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
