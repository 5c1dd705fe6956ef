import { launchBrowser, PHONE, TEST_HOST } from '@tablelit/testing/browser';
import { runTable } from '@tablelit/testing/command';
import { scratchFolder } from '@tablelit/testing/needs';
import { onTestFinished } from 'vitest';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const says = (page, name) => page.getByRole('heading', { name }).waitFor();
export const shows = (page, game) => page.locator(`main[data-game="${game}"]`).waitFor();

/** A running table, and a browser to open its pages in. */
export async function family(context, { args = ['serve'], seed = 1, env = {} } = {}) {
  const browser = await launchBrowser(context);
  const data = scratchFolder();
  const flags = [...args, '--data', data];
  let table = await runTable(flags, { seed, env });
  onTestFinished(() => table.stop());
  const address = `http://${TEST_HOST}:${table.port}/`;
  const open = (key, options = PHONE) => browser.open(key ? `${address}#key=${key}` : address, options);
  const api = async (...request) => (await table.api(...request)).body;
  let sent = 0;

  return {
    browser,
    address,
    data,
    open,
    api,
    port: table.port,
    hostKey: table.hostKey,
    stop: () => table.stop(),
    kill: () => table.stop('SIGKILL'),
    restart: async () => void (table = await runTable([...flags, '--port', `${table.port}`], { seed, env })),
    async start(options = {}) {
      const { id } = await api('POST', '/games', { game: 'ludo', options: { seats: [0, 3], first: 0, ...options } });
      return {
        id,
        see: () => api('GET', `/games/${id}`),
        play: (action) => api('POST', `/games/${id}/commands`, { id: `${sent++}`, action }),
        keyFor: async (...seats) => (await api('POST', '/keys', { role: 'seat', game: id, seats })).key,
      };
    },
  };
}

/** Invites a phone from the host's game page, and returns the link that the QR code holds. */
export async function invite(host, name) {
  await button(host, 'Phones').click();
  await button(host, name).click();
  await host.getByRole('img', { name: 'QR code' }).waitFor();
  return host.getByLabel('The link', { exact: true }).inputValue();
}

/** What a browser logs when its table is killed: before, during or after a request. */
export const LOST_TABLE = /WebSocket|ERR_(CONNECTION|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)/;
