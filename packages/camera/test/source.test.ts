import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createFramer } from '../src/source/child.ts';
import { argsFor, open, standIn } from './source-setup.ts';

const GREY = 640 * 480;
const FRAME = `process.stdout.write(Buffer.alloc(${GREY * 1.5}, 7));`;
const HANG = 'setInterval(() => {}, 1000);';

/** An orphan that nobody has reaped has still ended. */
function isRunning(pid: number | undefined): boolean {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test.each([1000, 65_536, GREY, 2_000_000])('chunks of %i bytes are cut into grey pictures', (size) => {
  const stream = Buffer.concat([1, 2, 3].flatMap((grey) => [Buffer.alloc(GREY, grey), Buffer.alloc(GREY / 2, 128)]));
  const seen: number[][] = [];
  const framer = createFramer(GREY * 1.5, ({ data }) => seen.push([...new Set(data)]));
  for (let at = 0; at < stream.length; at += size) framer(stream.subarray(at, at + size));
  expect(seen).toEqual([[1], [2], [3]]);
});

test('a name that looks like a protocol or a flag is only ever a file', () => {
  for (const name of ['concat:a|b', 'pipe:0', '-i']) {
    expect(argsFor(name)).toContain(`file:${join(process.cwd(), name)}`);
  }
  expect(argsFor('/dev/video0').join(' ')).toContain('-f v4l2 -video_size 640x480 -i /dev/video0');
});

test('a URL starts nothing', () => {
  const runs = standIn('ffmpeg', HANG);
  expect(open('file:///roll.mkv').said()).toContain('cannot be a URL');
  expect(runs()).toEqual([]);
});

test('rpicam-vid gives pictures, and ends on closing', async () => {
  const runs = standIn('rpicam-vid', `if (process.argv.includes('yuv420')) ${FRAME} ${HANG}`);
  const { source, statuses, greys } = open('rpicam');
  await expect.poll(() => greys).toEqual([7]);
  await source.close();
  expect(statuses.map(({ state }) => state)).toEqual(['ready']);
  expect(runs().filter(isRunning)).toEqual([]);
});

test.each([
  ['rpicam', 'sudo apt install rpicam-apps'],
  ['/dev/video-that-is-not-there', 'Plug it in'],
  ['not-there.mkv', 'no video file'],
])('%s is reported as missing, with the fix', async (name, fix) => {
  standIn('something-else', '');
  await expect.poll(open(name).said).toContain(fix);
});

test('a source that dies is reported in its own words, and restarted', async () => {
  const runs = standIn('rpicam-vid', `console.error('no cameras available'); process.exitCode = 1;`);
  const { said } = open('rpicam');
  await expect.poll(() => runs().length).toBeGreaterThan(2);
  expect(said()).toMatch(/no cameras available.*ribbon cable/);
});

test('a source that stalls is ended, even if it ignores SIGTERM, and restarted', async () => {
  const runs = standIn('rpicam-vid', `process.on('SIGTERM', () => {}); ${FRAME} ${HANG}`);
  const { statuses } = open('rpicam', 50);
  await expect.poll(() => statuses.slice(0, 3).map(({ state }) => state)).toEqual(['ready', 'waiting', 'ready']);
  expect(statuses[1]?.message).toContain('No pictures');
  expect(isRunning(runs()[0])).toBe(false);
});

test.skipIf(process.platform !== 'linux')('a stalled source does not outlive a killed process', async () => {
  const runs = standIn('rpicam-vid', HANG);
  const module = JSON.stringify(new URL('../src/source/source.ts', import.meta.url).href);
  const script = `import(${module}).then((it) => it.openSource('rpicam', { picture() {}, status() {} }))`;
  const parent = spawn(process.execPath, ['--import', 'tsx', '-e', script], { stdio: 'inherit' });
  onTestFinished(() => void parent.kill('SIGKILL'));
  await expect.poll(() => isRunning(runs()[0])).toBe(true);
  parent.kill('SIGKILL');
  await expect.poll(() => isRunning(runs()[0])).toBe(false);
});

test.each([
  ['rpicam', '--framerate 60 --shutter 10000 --gain 4 --lens-position 4'],
  ['rpicam:gain=2.5', '--framerate 60 --shutter 10000 --gain 2.5 --lens-position 4'],
  ['RPICAM: Focus = 30, shutter=8.333,', '--framerate 60 --shutter 8333 --gain 4 --lens-position 3.33'],
  ['rpicam:shutter=20,gain=16,focus=5', '--framerate 47 --shutter 20000 --gain 16 --lens-position 20'],
])('%s runs rpicam-vid with %s', (source, flags) => {
  expect(argsFor(source).slice(-8).join(' ')).toBe(flags);
});

test.each([
  ['rpicam:shutter=10000', 'The shutter is a number of milliseconds from 0.1 to 30'],
  ['rpicam:gain=0', 'The gain is a number from 1 to 16'],
  ['rpicam:gain=', 'The gain is a number'],
  ['rpicam:focus=25cm', 'centimetres from 5 to 1000, with no unit'],
  ['rpicam:gain=2,5', '"5" is not a setting'],
  ['rpicam:constructor=1', 'is not a setting'],
  ['rpicam:gain=2,gain=3', 'given twice'],
  [`rpicam:${','.repeat(4096)}`, 'over 4096 characters'],
])('bad settings start nothing (%#)', (source, words) => {
  const runs = standIn('rpicam-vid', HANG);
  expect([open(source).statuses, runs()]).toMatchObject([
    [{ state: 'failed', key: expect.stringMatching(/^camera\./), message: expect.stringContaining(words) }],
    [],
  ]);
});
