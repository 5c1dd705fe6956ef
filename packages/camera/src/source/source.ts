/** Keeps a camera's program running, and says what is wrong whenever it gives no pictures. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Phrase, Text } from '@tablelit/core';
import { failed, limited, noPermission, ready, shortReason, waiting, type DeviceStatus } from '@tablelit/devices';
import { phrase } from '@tablelit/messages';
import type { Picture } from '../picture.ts';
import { createFramer, startChild, type Child } from './child.ts';
import { commandFor, findAbsence, isRpicam, nameOf, type Command } from './command.ts';
import { howToNameWebcam, inputOf, inputOfThisSystem } from './webcams.ts';

export interface Timeouts {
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

const TIMEOUTS: Timeouts = { firstFrameMs: 10_000, nextFrameMs: 3000, retryMs: 250 };
const LONGEST_RETRY_MS = 8000;
/** A source that dies sooner after starting than this has not recovered. */
const STEADY_FRAMES = 300;

export function openSource(source: string, listener: SourceListener, timeouts: Timeouts = TIMEOUTS): Source {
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
    let timer = setTimeout(giveUp, timeouts.firstFrameMs);

    const framer = createFramer(command.frameBytes, (picture) => {
      if (run.frames++ === 0) listener.status(ready('camera.watching', { camera: nameOf(source) }));
      clearTimeout(timer);
      timer = setTimeout(giveUp, timeouts.nextFrameMs);
      // Everything that has queued up is read first, so only the newest picture is passed on.
      newest = picture;
      turn ??= setImmediate(() => {
        turn = undefined;
        listener.picture(newest, performance.now());
      });
    });
    child = startChild(command, framer);
    const { how, reason, stderr } = await child.exit;
    clearTimeout(timer);
    await new Promise(setImmediate);

    const { frames, hasStalled } = run;
    if (how === 'missing') return { status: noProgram(command.program), frames };
    if (command.kind === 'named' && frames === 0 && !hasStalled) {
      return { status: notOpened(source, stderr, reason), frames, amended: command.amend?.(stderr) };
    }
    if (command.kind !== 'file') return { status: hasStalled ? stalled(source) : died(source, reason), frames };
    if (how === 'finished' && frames > 0) return { status: limited('camera.ended', { source }), frames };
    const cause = hasStalled ? phrase('camera.reason.no-pictures') : reason;
    return { status: failed('camera.unplayable', { source, reason: cause }), frames };
  }

  async function keepRunning(): Promise<void> {
    const command = commandFor(source);
    if ('state' in command) {
      listener.status(command);
      return;
    }
    for (let pauseMs = timeouts.retryMs; !isClosed(); pauseMs = Math.min(2 * pauseMs, LONGEST_RETRY_MS)) {
      const first = await runOnce(command);
      const { status, frames } = first.amended && !isClosed() ? await runOnce(first.amended) : first;
      if (isClosed()) return;
      listener.status(status);
      // Playing a video again would roll its dice again.
      if (command.kind === 'file' && frames > 0) return;
      if (frames >= STEADY_FRAMES) pauseMs = timeouts.retryMs;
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

export function noProgram(program: string): DeviceStatus {
  const command =
    program === 'ffmpeg' ? (inputOfThisSystem()?.install ?? 'sudo apt install ffmpeg') : 'sudo apt install rpicam-apps';
  return failed('camera.no-program', { program, command });
}

/** An input gives the cause first, after its own tag. ffmpeg's last line says only "I/O error". */
function notOpened(source: string, stderr: string, ending: Text): DeviceStatus {
  if (stderr.includes('Unknown input format')) {
    return failed('camera.no-input', { source, fix: howToNameWebcam() ?? phrase('camera.fix.name-device') });
  }
  const reason = shortReason(/^\[.+? @ \w+\] (.+)/m.exec(stderr)?.[1] ?? stderr.trim()) || ending;
  return waiting('camera.cannot-open', { source, reason, fix: fixFor(source) });
}

function stalled(source: string): DeviceStatus {
  return waiting('camera.stalled', { camera: nameOf(source), fix: fixFor(source) });
}

function died(source: string, reason: Text): DeviceStatus {
  const isDenied = typeof reason === 'string' && /permission denied/i.test(reason);
  if (isDenied && !inputOf(source)) return noPermission(nameOf(source), 'video');
  return waiting('camera.died', { camera: nameOf(source), reason, fix: fixFor(source) });
}

function fixFor(source: string): Phrase {
  if (isRpicam(source)) return phrase('camera.fix.rpicam');
  const input = inputOf(source);
  return input ? phrase('camera.fix.webcam', { system: input.system, list: input.list }) : phrase('camera.fix.device');
}
