import { spawn } from 'node:child_process';
import type { Command } from './command.ts';

interface Exit {
  readonly how: 'finished' | 'missing' | 'died';
  readonly reason: string;
  /** The end of what it wrote to standard error. */
  readonly complaints: string;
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
  let complaints = '';
  child.stdout.on('data', onData);
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    complaints = (complaints + text).slice(-KEPT_CHARACTERS);
  });

  const exit = new Promise<Exit>((resolve) => {
    child.on('error', (error: NodeJS.ErrnoException) => {
      resolve({ how: error.code === 'ENOENT' ? 'missing' : 'died', reason: error.message, complaints });
    });
    child.on('close', (code, signal) => {
      const lastLine = complaints.trim().split('\n').at(-1)?.replace(/\.$/, '');
      const how = code === 0 ? 'finished' : code === NOT_FOUND ? 'missing' : 'died';
      resolve({ how, reason: lastLine || `${program} ended with ${signal ?? `code ${code ?? 0}`}`, complaints });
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
