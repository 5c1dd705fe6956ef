import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { catan } from '@tablelit/core';
import { CLI } from '@tablelit/testing/command';
import { playedGame } from '@tablelit/testing/played';
import type { Benchmark } from '../benchmark.ts';
import { request, runLudo } from '../shared/command.ts';
import { openPhone } from '../shared/phones.ts';
import { waitFor } from '../shared/time.ts';

const COMMANDS = 500;
const CALLS = 'pwrite64,write,writev,fsync,fdatasync';

/** In the game's row, the revision lies between its two times and its players. SQLite spends no byte on a 1. */
function revisionIn(page: string): number {
  const bytes = /catan[^]{47}Z([^]{0,2})\[\{"seat":0,"color"/.exec(page)?.[1];
  return bytes === undefined ? 0 : bytes === '' ? 1 : Buffer.from(bytes, 'latin1').readUIntBE(0, bytes.length);
}

/** Counts what went out on a socket, and how much of it left before its own revision was written and synced. */
function audit(trace: readonly string[]): { told: number; early: number } {
  let [written, synced, told, early] = [0, 0, 0, 0];
  for (const call of trace) {
    if (/^pwrite64\(\d+<[^>]*-wal>/.test(call)) {
      written = Math.max(written, revisionIn(call));
    } else if (/^f(data)?sync\(\d+<[^>]*-wal>\) += 0/.test(call)) {
      synced = written;
    } else if (/^writev?\(\d+<socket/.test(call)) {
      const revision = Number(/revision":(\d+)/.exec(call)?.[1] ?? 0);
      told += Number(revision > 0);
      early += Number(revision > synced);
    }
  }
  return { told, early };
}

export const syncs: Benchmark = {
  name: 'syncs',
  summary: 'whether each commit is synced before it is answered or shown, by a trace of system calls',
  programs: ['strace'],
  async run(context) {
    const file = join(context.folder, 'trace');
    // With -D the command is our child, and the tracer ends with it. Only the main thread commits and answers.
    const strace = ['-D', '-y', '-xx', '-s', '8192', '-e', `trace=${CALLS}`, '-o', file];
    const table = await runLudo(context, undefined, { command: ['strace', ...strace, process.execPath, CLI] });
    const { options, actions } = playedGame(catan, { players: 4 }, 1, COMMANDS);
    const { id } = await request<{ id: string }>(table, 'POST', '/games', { game: 'catan', options });
    const phone = await openPhone(table.port, table.hostKey, id);
    for (const [index, action] of actions.entries()) {
      await request(table, 'POST', `/games/${id}/commands`, { id: `${index}`, action });
    }
    phone.close();
    await table.stop();
    await waitFor('the trace to end', () => readFileSync(file, 'latin1').includes('+++ exited'));

    const decode = (call: string) =>
      call.replace(/(\\x\w\w)+/g, (hex) => Buffer.from(hex.replaceAll('\\x', ''), 'hex').toString('latin1'));
    const trace = readFileSync(file, 'latin1').split('\n').map(decode);
    const { told, early } = audit(trace);
    const unsynced = audit(trace.filter((call) => !/^f(data)?sync/.test(call)));
    return [
      { label: 'Answers and snapshots in the trace', value: told, atLeast: 2 * COMMANDS },
      { label: 'Sent before their commit was synced', value: early, atMost: 0 },
      { label: 'The same, with the syncs struck from the trace', value: unsynced.early, atLeast: told },
    ];
  },
};
