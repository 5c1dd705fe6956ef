import { setTimeout as sleep } from 'node:timers/promises';
import type { DeviceStatus } from '@tablelit/devices';
import type { Picture } from '../picture.ts';
import { startChild, type Child } from './child.ts';
import { commandFor, findAbsence, type Command } from './command.ts';
import { createFramer } from './frames.ts';
import { died, ended, noProgram, notOpened, stalled, unplayable, watching } from './statuses.ts';

export interface Patience {
  readonly firstFrameMs: number;
  readonly nextFrameMs: number;
  /** The first pause before a restart, which then doubles. */
  readonly retryMs: number;
}

export interface SourceListener {
  /** The picture is valid until the next one, or until a status that is not `ready`. */
  picture(picture: Picture, timeMs: number): void;
  status(status: DeviceStatus): void;
}

export interface Source {
  close(): Promise<void>;
}

interface Run {
  readonly status: DeviceStatus;
  readonly frames: number;
  /** The command that the camera asked for, in place of this one. */
  readonly amended?: Command | undefined;
}

const PATIENCE: Patience = { firstFrameMs: 10_000, nextFrameMs: 3000, retryMs: 250 };
const LONGEST_RETRY_MS = 8000;
/** A source that dies sooner after starting than this has not recovered. */
const STEADY_FRAMES = 300;

export function openSource(source: string, listener: SourceListener, patience: Patience = PATIENCE): Source {
  const closing = new AbortController();
  const isClosed = () => closing.signal.aborted;
  let child: Child | undefined;

  async function runOnce(command: Command): Promise<Run> {
    const absence = findAbsence(source, command);
    if (absence) return { status: absence, frames: 0 };
    const run = { frames: 0, hasStalled: false };
    let turn: NodeJS.Immediate | undefined;
    let newest: Picture;
    const giveUp = () => {
      run.hasStalled = true;
      child?.kill();
    };
    let timer = setTimeout(giveUp, patience.firstFrameMs);

    const framer = createFramer(command.frameBytes, (picture) => {
      if (run.frames++ === 0) listener.status(watching(source));
      clearTimeout(timer);
      timer = setTimeout(giveUp, patience.nextFrameMs);
      // Everything that has queued up is read first, so only the newest picture is passed on.
      newest = picture;
      turn ??= setImmediate(() => {
        turn = undefined;
        listener.picture(newest, performance.now());
      });
    });
    child = startChild(command, framer);
    const { how, reason, complaints } = await child.exit;
    clearTimeout(timer);
    await new Promise(setImmediate);

    const { frames, hasStalled } = run;
    if (how === 'missing') return { status: noProgram(command.program), frames };
    if (command.kind === 'named' && frames === 0 && !hasStalled) {
      return { status: notOpened(source, complaints || reason), frames, amended: command.amend?.(complaints) };
    }
    if (command.kind !== 'file') return { status: hasStalled ? stalled(source) : died(source, reason), frames };
    if (how === 'finished' && frames > 0) return { status: ended(source), frames };
    return { status: unplayable(source, hasStalled ? 'no pictures came' : reason), frames };
  }

  async function keepRunning(): Promise<void> {
    const command = commandFor(source);
    if ('state' in command) {
      listener.status(command);
      return;
    }
    for (let pauseMs = patience.retryMs; !isClosed(); pauseMs = Math.min(2 * pauseMs, LONGEST_RETRY_MS)) {
      const first = await runOnce(command);
      const { status, frames } = first.amended && !isClosed() ? await runOnce(first.amended) : first;
      if (isClosed()) return;
      listener.status(status);
      // Playing a video again would roll its dice again.
      if (command.kind === 'file' && frames > 0) return;
      if (frames >= STEADY_FRAMES) pauseMs = patience.retryMs;
      await sleep(pauseMs, undefined, { signal: closing.signal }).catch(() => undefined);
    }
  }

  const running = keepRunning();
  return {
    close() {
      closing.abort();
      child?.kill();
      return running;
    },
  };
}
