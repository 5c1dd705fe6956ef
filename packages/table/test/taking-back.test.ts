import { join } from 'node:path';
import { catan, createRandom, ludo, molkky, replay } from '@tablelit/core';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, test } from 'vitest';
import { host, open } from './rig.ts';

const SEEDS = 12;
const teams = ['A', 'B', 'C'].map((name) => ({ name }));
const CASES = [
  { game: ludo, options: { seats: [0, 1, 2], tokens: { 0: [3, 50, 57, -1], 1: [9, 20, -1, -1] } }, steps: 70 },
  { game: catan, options: { players: 3 }, steps: 90 },
  { game: molkky, options: { teams, rules: { games: 3, target: 25, fallback: 10 } }, steps: 90 },
];

/** Listed actions, and now and then one of the host's. Misses come often enough to put teams out. */
function choose(game, state, random) {
  const any = (list) => list[Math.floor(random() * list.length)];
  const [listed, chance] = [any(game.actions(state)), random()];
  if (game === ludo && chance < 0.05) return { type: 'setRules', seat: 0, rules: { safeHome: random() < 0.5 } };
  if (game !== molkky) return listed;
  if (chance < 0.03) return { type: 'join', seat: state.teams.length, team: { name: `Late ${chance}` } };
  if (chance < 0.04) return { type: 'leave', seat: listed.seat };
  return { type: 'throw', seat: listed.seat, points: chance < 0.35 ? 0 : 1 + Math.floor(random() * 12) };
}

test.each(CASES)(
  'in $game.id, taking each move and correction back restores each earlier position',
  { timeout: 240_000 },
  async ({ game, options, steps }) => {
    const met = { dropped: 0, restored: 0, correctedBack: 0, undoneCorrections: 0 };
    for (let seed = 0; seed < SEEDS; seed++) {
      const [file, random] = [join(scratchFolder(), 'tablelit.db'), createRandom(seed)];
      let table = open(file);
      const { id } = await table.create({ game: game.id, options: { ...options, seed } });
      let sent = 0;
      const send = (change) => table.submit(id, { id: `${sent++}`, ...change }, host);

      async function position() {
        const { record } = await table.record(id);
        const { view, result, players, log } = (await table.snapshot(id, [0])).snapshot;
        const { steps, dropped, reasons } = (await table.history(id)).history;
        expect(JSON.stringify(game.view(replay(record).state, 0))).toBe(JSON.stringify(view));
        const told = JSON.stringify([record.actions, log, steps, reasons]);
        return { view: JSON.stringify(view), result, players, told, dropped: dropped.length };
      }
      const earlier = [];
      let now = await position();
      async function change(command) {
        const answer = await send(command);
        if (!answer.ok) return false;
        earlier.push({ before: now, command });
        const lost = now.dropped;
        now = await position();
        met.dropped += answer.dropped?.length ?? 0;
        met.restored += Number(now.dropped < lost);
        return true;
      }
      async function undo() {
        const { before, command } = earlier.pop();
        expect(await send({ undo: true })).toMatchObject({ ok: true });
        expect((now = await position())).toEqual(before);
        met.undoneCorrections += Number('amend' in command);
      }

      for (let step = 0; step < steps; step++) {
        const { record } = await table.record(id);
        const [chance, index] = [random(), Math.floor(random() ** 0.5 * record.actions.length)];
        const at = (length) => replay({ ...record, actions: record.actions.slice(0, length) }).state;
        if (chance < 0.08 && earlier.length > 0) {
          await undo();
        } else if (chance < 0.11) {
          table.close();
          table = open(file);
          expect(await position()).toEqual(now);
        } else if ((chance < 0.25 || now.result) && record.actions.length > 0) {
          const before = now;
          const isCorrected = await change({ amend: { index, action: choose(game, at(index), random) } });
          if (!isCorrected || random() < 0.5) continue;
          expect(await change({ amend: { index, action: record.actions[index] } })).toBe(true);
          expect(now).toEqual(before);
          met.correctedBack++;
        } else {
          await change({ action: choose(game, at(), random) });
        }
      }
      while (earlier.length > 0) await undo();
      expect(await send({ undo: true })).toMatchObject({ code: 'nothing-to-undo' });
      table.close();
    }
    for (const [what, times] of Object.entries(met)) expect([what, times >= 5]).toEqual([what, true]);
  },
);
