/** Runs a camera's program, and cuts its output into pictures. */
import { spawn } from 'node:child_process';
import type { Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { HEIGHT, WIDTH, type Picture } from '../picture.ts';
import type { Command } from './command.ts';

interface Exit {
  readonly how: 'finished' | 'missing' | 'died';
  readonly reason: Text;
  /** The end of what it wrote to standard error. */
  readonly stderr: string;
}

export interface Child {
  readonly exit: Promise<Exit>;
  kill(): void;
}

/**
 * Becomes the program, and leaves a shell beside it that ends their process group when standard input closes.
 * That happens however Tablelit ends, so not even SIGKILL leaves a stalled program holding the camera.
 */
const LIFELINE = 'exec 3<&0; (read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-';
const NOT_FOUND = 127;
/** Enough for ffmpeg's list of a webcam's modes. */
const KEPT_CHARACTERS = 64_000;

export function startChild({ program, args }: Command, onData: (chunk: Uint8Array) => void): Child {
  const child =
    process.platform === 'win32'
      ? spawn(program, args)
      : spawn('/bin/sh', ['-c', LIFELINE, 'sh', program, ...args], { detached: true });
  let stderr = '';
  child.stdout.on('data', onData);
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-KEPT_CHARACTERS);
  });

  const exit = new Promise<Exit>((resolve) => {
    child.on('error', (error: NodeJS.ErrnoException) => {
      resolve({ how: error.code === 'ENOENT' ? 'missing' : 'died', reason: error.message, stderr });
    });
    child.on('close', (code, signal) => {
      const lastLine = stderr.trim().split('\n').at(-1)?.replace(/\.$/, '');
      const how = code === 0 ? 'finished' : code === NOT_FOUND ? 'missing' : 'died';
      const ending = signal
        ? phrase('camera.reason.signal', { program, signal })
        : phrase('camera.reason.code', { program, code: code ?? 0 });
      resolve({ how, reason: lastLine || ending, stderr });
    });
  });

  return {
    exit,
    kill() {
      child.kill('SIGKILL');
      child.stdin.destroy();
    },
  };
}

/** Cuts a stream into pictures. Each one's bytes are reused once the next has been passed on. */
export function createFramer(frameBytes: number, onPicture: (picture: Picture) => void): (chunk: Uint8Array) => void {
  const greyBytes = WIDTH * HEIGHT;
  let [filling, spare] = [new Uint8Array(greyBytes), new Uint8Array(greyBytes)];
  let at = 0;

  return (chunk) => {
    for (let from = 0; from < chunk.length;) {
      const isGrey = at < greyBytes;
      const length = Math.min(chunk.length - from, (isGrey ? greyBytes : frameBytes) - at);
      if (isGrey) filling.set(chunk.subarray(from, from + length), at);
      from += length;
      at += length;
      // The colour that follows is not worth waiting for.
      if (at === greyBytes) {
        [filling, spare] = [spare, filling];
        onPicture({ width: WIDTH, height: HEIGHT, data: spare });
      }
      if (at === frameBytes) at = 0;
    }
  };
}
