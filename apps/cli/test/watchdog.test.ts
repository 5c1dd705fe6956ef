import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runTable } from '@tablelit/testing/command';
import { needsProgram, scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, test } from 'vitest';

// Node has no datagram sockets on files, and socat keeps open the descriptor that systemd-notify waits to see closed.
const LISTENER = `
import socket, sys
inlet = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
inlet.bind(sys.argv[1])
while True: print(inlet.recv(4096).decode())`;

/** A table, and all that it has told a systemd of its own. */
async function supervise(context) {
  const socket = join(scratchFolder(), 'notify');
  const listener = spawn(needsProgram(context, 'python3'), ['-u', '-c', LISTENER, socket]);
  onTestFinished(() => void listener.kill());
  let heard = '';
  listener.stdout.on('data', (text) => (heard += text));
  await expect.poll(() => existsSync(socket)).toBe(true);

  const env = { NOTIFY_SOCKET: socket, WATCHDOG_USEC: '1000000' };
  const table = await runTable(['serve', '--data', scratchFolder()], { env });
  onTestFinished(() => table.stop('SIGKILL'));
  return { table, heard: () => heard, beats: () => heard.split('WATCHDOG=1').length - 1 };
}

test('through the real systemd-notify, a table says it is ready, and beats only while it runs', async (context) => {
  needsProgram(context, 'systemd-notify');
  const [{ table, heard, beats }, witness] = [await supervise(context), await supervise(context)];
  await expect.poll(beats).toBeGreaterThan(2);
  expect(heard()).toMatch(/^READY=1/);

  table.child.kill('SIGSTOP');
  // Beats that were on their way still arrive. Then the silence must last for four beats of a table that runs.
  let [whenFrozen, since] = [beats(), witness.beats()];
  function beatsMissed() {
    if (beats() > whenFrozen) [whenFrozen, since] = [beats(), witness.beats()];
    return witness.beats() - since;
  }
  await expect.poll(beatsMissed).toBeGreaterThan(4);
  table.child.kill('SIGCONT');
  await expect.poll(beats).toBeGreaterThan(whenFrozen);
  // The relay shares the table's stderr, so this also shows that it ends with the table.
  expect(await table.stop()).toBe(0);
});
