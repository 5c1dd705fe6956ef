import { setTimeout as sleep } from 'node:timers/promises';
import type { DeviceStatus } from '@tablelit/devices';
import type { Driver } from './binding.ts';
import { listLikelyPorts } from './driver.ts';
import { shakeHands, type Link } from './handshake.ts';
import { openPort, type Port } from './port.ts';
import * as statuses from './statuses.ts';

export interface Search {
  readonly driver: Driver;
  /** A port, or `auto`. */
  readonly path: string;
  readonly baudRates: readonly [number, ...number[]];
  readonly report: (status: DeviceStatus) => void;
  readonly signal: AbortSignal;
}

/** Where the last board was, and what became of it. */
export interface Loss {
  readonly port: Port;
  readonly cause: 'reset' | 'silent' | 'unplugged';
}

const RETRY_MS = 250;
/** Listing runs a program on Linux, so it is done less often. */
const RELIST_MS = 2000;
/** An Uno spends a second in its bootloader, and two more blinking its version. */
const BOOT_MS = 5000;

/** Tries every candidate port at once, until a board answers on one or the signal aborts. */
export async function findBoard(search: Search, loss?: Loss): Promise<Link | undefined> {
  const { driver, path, baudRates, report } = search;
  const found = new AbortController();
  const trials = new Map<string, { port: Port; since: number; done: Promise<void> }>();
  let winner: Link | undefined;
  let lastVerdict: string | undefined;

  function startTrial(port: Port): void {
    const done = shakeHands(port, baudRates).then(async (link) => {
      if (link && !winner) {
        winner = link;
        found.abort();
      } else {
        await port.close();
      }
      trials.delete(port.path);
    });
    trials.set(port.path, { port, since: performance.now(), done });
  }

  /** Sees that a port is on trial, and says what is known to be wrong with it. */
  async function inspect(candidate: string): Promise<DeviceStatus | 'absent' | 'undecided'> {
    const trial = trials.get(candidate);
    if (trial) {
      if (performance.now() - trial.since < BOOT_MS) return 'undecided';
      return trial.port === loss?.port ? statuses.wentSilent(candidate) : statuses.noAnswer(candidate, baudRates);
    }
    try {
      startTrial(await openPort(driver, candidate, baudRates[0]));
      return 'undecided';
    } catch (error) {
      return statuses.cannotOpen(candidate, error) ?? 'absent';
    }
  }

  async function inspectAll(): Promise<DeviceStatus | undefined> {
    const candidates = path === 'auto' ? await listLikelyPorts(driver) : [path];
    if (isOver()) return undefined;
    const findings = await Promise.all([...new Set(candidates)].sort().map(inspect));
    if (findings.includes('undecided')) return undefined;
    const faults = findings.filter((finding) => typeof finding === 'object');
    if (faults.length > 0) return statuses.combine(faults);
    return loss ? statuses.unplugged(loss.port.path) : statuses.noPort(path);
  }

  const isOver = () => found.signal.aborted || search.signal.aborted;
  const giveUp = () => found.abort();
  search.signal.addEventListener('abort', giveUp);
  if (loss?.port.isOpen()) startTrial(loss.port);
  else await loss?.port.close();

  while (!isOver()) {
    const verdict = await inspectAll().catch(statuses.cannotList);
    // A port that has just appeared is forbidden or busy for a moment, so a fault must be seen twice.
    if (verdict && verdict.message === lastVerdict && !isOver()) report(verdict);
    lastVerdict = verdict?.message;
    await sleep(path === 'auto' ? RELIST_MS : RETRY_MS, undefined, { signal: found.signal }).catch(() => undefined);
  }

  search.signal.removeEventListener('abort', giveUp);
  await Promise.all([...trials.values()].flatMap(({ port, done }) => [port.close(), done]));
  return winner;
}
