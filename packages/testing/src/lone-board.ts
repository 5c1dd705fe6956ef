/** The firmware with sanitizers, on the table by itself, as `make -C apps/firmware pty` runs it. */
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, type TestContext } from 'vitest';
import { needsFirmware } from './needs.ts';
import { buildFirmware, parseShow, spawnFirmware, type FirmwareOptions } from './own-firmware.ts';

export interface LoneBoard {
  /** Its serial port. */
  readonly path: string;
  /** All that it has printed, apart from its pictures. */
  readonly lines: readonly string[];
  pixels(): readonly number[];
  /** One of the commands of docs/contributing/firmware.md, such as `click 0`. */
  type(command: string): void;
  /** Resolves with its exit code, which is not 0 if a sanitizer found something. `SIGKILL` pulls the plug. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export async function startLoneBoard(context: TestContext, options: FirmwareOptions = {}): Promise<LoneBoard> {
  needsFirmware(context);
  const child = spawnFirmware(await buildFirmware(), options);
  const closed = once(child, 'close');
  const lines: string[] = [];
  let picture = '';
  createInterface(child.stdout).on('line', (line) => (line.startsWith('show') ? (picture = line) : lines.push(line)));
  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    child.kill(signal);
    await closed;
    return child.exitCode;
  }
  onTestFinished(() => stop('SIGKILL').then(() => undefined));
  // The ring glows once the script is playing.
  await expect.poll(() => parseShow(picture).filter(Boolean).length).toBeGreaterThan(1);
  const [path = ''] = lines;
  return { path, lines, pixels: () => parseShow(picture), type: (command) => child.stdin.write(`${command}\n`), stop };
}
