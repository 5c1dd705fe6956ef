import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { TEST_HOST } from '@tablelit/testing/browser';
import { onTestFinished } from 'vitest';

/** The Wi-Fi between one phone and the table. Out of range, it loses bytes and tells neither end. */
export async function wifiTo(port) {
  const sockets = new Set();
  const wifi = {
    loses: [],
    comeBack() {
      wifi.loses = [];
      for (const socket of sockets) socket.destroy();
    },
  };
  const server = createServer((phone) => {
    const table = connect(port, '127.0.0.1');
    for (const [from, to, direction] of [
      [phone, table, 'up'],
      [table, phone, 'down'],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => wifi.loses.includes(direction) || to.write(bytes));
      from.on('close', () => to.destroy()).on('error', () => undefined);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (wifi.comeBack(), void server.close()));
  return Object.assign(wifi, { address: `http://${TEST_HOST}:${server.address().port}/` });
}
