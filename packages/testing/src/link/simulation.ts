/** A host and two guests play Catan through every fault, and must agree once the network heals. */
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom, type CatanTypes } from '@tablelit/core';
import type { LinkSeats, NewGame, Snapshot, Table } from '@tablelit/protocol';
import { openTable } from '@tablelit/sqlite';
import { must } from '../table-play.ts';
import { audit, fingerprint, type Answered } from './audit.ts';
import { startBoard, type LinkedBoard } from './board.ts';
import { CALM, createNetwork } from './network.ts';

/** Each is taken out from outside, so the link's own code has no switches. */
export const SAFEGUARDS = ['command ids', 'revisions', 'reconciling', "the guest's memory"] as const;
export type Safeguard = (typeof SAFEGUARDS)[number];

export interface Outcome {
  readonly faults: readonly string[];
  readonly answered: number;
  /** Answered moves that a failed card took with it. */
  readonly lost: number;
  readonly restarts: number;
}

const STEPS = 36;
const SEATS: readonly LinkSeats[] = ['all', [1]];
const TILES = [0, 1].map((q) => ({ q, r: 0, resource: 'wood', number: 5 + q }));

function newGame(tag: string): NewGame {
  const options = { players: 2, mode: 'tabletop', board: { tiles: TILES }, rules: { checks: false, pointsToWin: 17 } };
  return { game: 'catan', options, players: [{ seat: 0, name: tag }] };
}

function without(table: Table, safeguard: Safeguard | undefined): Table {
  if (safeguard === 'reconciling')
    return { ...table, commits: { ...table.commits, reconcile: () => Promise.resolve({ ok: true, lost: false }) } };
  const change = () =>
    safeguard === 'revisions' ? { revision: undefined } : safeguard === 'command ids' ? { id: randomUUID() } : {};
  return { ...table, submit: (id, command, sender) => table.submit(id, { ...command, ...change() }, sender) };
}

/** `folder` takes the host's backups. `spare` stands in for the guests' own tables, which play no part. */
export async function simulate(seed: number, folder: string, spare: Table, missing?: Safeguard): Promise<Outcome> {
  const random = createRandom(seed);
  const any = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)] as Item;
  const network = createNetwork(random);
  const [faults, answered, files]: [string[], Answered[], string[]] = [[], [], []];
  const cards = [0, 1, 2].map((): { kept?: unknown } => ({}));
  const latest = new Map<string, number>();
  /** For each board, how many losses there had been when it last showed the notice of one. */
  const toldOf = [0, 0, 0];
  let table = openTable({ file: ':memory:', random });
  let [tags, losses, restarts, backup] = [0, 0, 0, ''];

  const start = (index: number) =>
    startBoard(network, {
      table: index === 0 ? without(table, missing) : spare,
      card: cards[index] ?? {},
      onSnapshot({ id, revision }) {
        if (index > 0 && revision < (latest.get(`${index} ${id}`) ?? 0) && !missing)
          faults.push(`Guest ${index} went back to revision ${revision}`);
        latest.set(`${index} ${id}`, revision);
      },
    });
  const boards = await Promise.all([0, 1, 2].map(start));
  const board = (index: number) => boards[index] as LinkedBoard;

  async function run(ms: number): Promise<void> {
    await network.run(ms);
    for (const [index, { links }] of boards.entries()) {
      const { host, notices } = links.status();
      if (host?.online && notices.some((notice) => notice.includes('lost its last moves'))) toldOf[index] = losses;
    }
  }

  async function press(index: number): Promise<void> {
    const { table: client } = board(index).links;
    const shown = board(index).shown() as Snapshot<CatanTypes> | undefined;
    const [tag, seat, before] = [`move ${tags++}`, shown?.view.turn ?? 1, losses];
    const building = {
      type: any(['buildRoad', 'buildSettlement', 'endTurn']),
      seat,
      at: any([...(shown?.view.sites.road ?? []), '0,0,N', '1,0,S']),
    };
    // Knights can be entered in any position, so nothing but its id keeps that from being played twice.
    const command =
      random() < 0.4
        ? { action: { type: 'setKnights', seat: 1, count: tags % 3, tag } }
        : { revision: shown?.revision, action: { ...building, tag, saw: fingerprint(shown?.view ?? 0) } };
    const answer = await (!shown || random() < 0.02
      ? client.create(newGame(tag))
      : client.submit(shown.id, { id: tag, ...command }, { name: 'page', seats: 'host' }));
    if (answer.ok) answered.push({ tag, isExcused: () => (index === 0 ? losses : (toldOf[index] ?? 0)) > before });
  }

  async function restart(index: number, losesMoves: boolean): Promise<void> {
    restarts += 1;
    await board(index).crash();
    if (losesMoves) {
      table.close();
      [table, backup, losses] = [openTable({ file: backup, random }), '', losses + 1];
    }
    const { joined } = (cards[index]?.kept ?? {}) as { joined?: { seen: unknown[] } };
    if (joined && missing === "the guest's memory") joined.seen = [];
    boards[index] = await start(index);
  }

  must(await table.create(newGame('first')));
  for (const [index, seats] of SEATS.entries())
    must(await board(index + 1).links.join(must(await board(0).links.invite(seats)).invite));
  await run(300);
  network.weather = { loss: 0.4 * random(), repeats: 0.3 * random(), stragglers: 0.15 * random() };

  for (let step = 0; step < STEPS; step++) {
    const [chance, index] = [random(), any([0, 1, 2])];
    if (chance < 0.08) board(index).line.isCut = true;
    else if (chance < 0.25) for (const { line } of boards) line.isCut = false;
    else if (chance < 0.33) await restart(index, false);
    else if (chance < 0.4 && backup) await restart(0, true);
    else if (chance < 0.4) {
      files.push((backup = join(folder, `${seed} ${step}.db`)));
      must(await table.archive.backup(backup));
    }
    for (const presser of [0, 1, 2]) if (random() < 0.4) void press(presser);
    await run(600 * random() ** 2);
  }

  network.weather = CALM;
  for (const { line } of boards) line.isCut = false;
  await run(9000);
  const id = (await table.onBoard('catan')) ?? (await table.list())[0]?.id ?? '';
  const { revision, view } = must(await table.snapshot(id, [])).snapshot;
  for (const index of [1, 2]) {
    const shown = board(index).shown();
    if (fingerprint([shown?.id, shown?.revision, shown?.view]) !== fingerprint([id, revision, view]))
      faults.push(`Guest ${index} differs from the host`);
  }
  const audited = await audit(table, answered);
  await Promise.all(boards.map((one) => one.crash()));
  table.close();
  for (const file of files) rmSync(file);
  return { faults: [...faults, ...audited.faults], answered: answered.length, lost: audited.lost, restarts };
}
