import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DiceRoll } from '@tablelit/devices';
import { writeRollVideo, type FilmOptions } from '@tablelit/testing/dice/film';
import { needsProgram, scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import { openCamera, type PipColor } from '../src/index.ts';

const tray = { left: 0.02, top: 0.02, right: 0.98, bottom: 0.98 };

function open(source: string) {
  const camera = openCamera({ source, settings: { tray, pips: 'dark' } });
  onTestFinished(() => camera.close());
  const [rolls, messages]: [DiceRoll[], string[]] = [[], []];
  camera.dice.watch((roll) => rolls.push(roll));
  camera.health.watch(({ message }) => messages.push(message));
  return { camera, rolls, said: () => messages.at(-1) };
}

async function play(context: TestContext, options: FilmOptions) {
  needsProgram(context, 'ffmpeg');
  const file = join(scratchFolder(), 'a roll.mkv');
  await writeRollVideo(file, options);
  return open(file);
}

test('a video of a roll gives that roll once, and then ends', async (context) => {
  const { camera, rolls, said } = await play(context, { dice: [5, 3], tailMs: 2000 });
  camera.dice.expect(2);
  await expect.poll(() => rolls).toHaveLength(1);
  expect(await camera.preview(2)).toMatchObject({ picture: { width: 640, height: 480 }, reading: { dice: [3, 5] } });
  await expect.poll(said).toContain('has ended');
  expect(rolls).toEqual([{ ok: true, dice: [3, 5] }]);
  expect(await camera.preview(2)).toBeUndefined();
});

test('the roll that teaches the pip colour counts for no game', async (context) => {
  const { camera, rolls, said } = await play(context, { dice: [4, 6], pips: 'light' });
  const learnt: PipColor[] = [];
  camera.dice.expect(2);
  camera.learnPips(2, (pips) => learnt.push(pips));
  await expect.poll(said).toContain('has ended');
  expect({ learnt, rolls }).toEqual({ learnt: ['light'], rolls: [] });
});

test('glints do not teach that dark pips are light', async (context) => {
  const polish = { radius: 0.35, offset: 0.1, share: 1, glint: 220, sheen: 0 };
  const { camera, said } = await play(context, { dice: [1], polish, seed: 7 });
  const learnt: PipColor[] = [];
  camera.learnPips(1, (pips) => learnt.push(pips));
  await expect.poll(said).toContain('has ended');
  expect(learnt).toEqual(['dark']);
});

test('a file that is no video is reported, and a closed camera has no preview', async (context) => {
  needsProgram(context, 'ffmpeg');
  const file = join(scratchFolder(), 'notes.mkv');
  writeFileSync(file, 'not a video');
  const { camera, said } = open(file);
  await expect.poll(said).toContain('could not be played');
  await camera.close();
  expect(await camera.preview(2)).toBeUndefined();
});
