import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catanIsland, catanLayout } from '@tablelit/controls';
import { createRandom } from '@tablelit/core';
import { createFakeDevice } from '@tablelit/devices';
import { CLI, runTable } from '@tablelit/testing/command';
import { writeRollVideo } from '@tablelit/testing/dice/film';
import { randomScene, renderScene } from '@tablelit/testing/dice/scene';
import { needsProgram, scratchFolder } from '@tablelit/testing/needs';
import { buildReadyMade } from '@tablelit/testing/peg-player';
import { encode } from 'jpeg-js';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { shrink } from '../../../packages/camera/src/picture.ts';
import { shareDice } from '../../../packages/camera/src/service.ts';

async function start(args, options?) {
  const table = await runTable(args, options);
  onTestFinished(() => table.stop());
  return table;
}

test('a roll in a video file, through ffmpeg, lights its Catan tokens', { timeout: 120_000 }, async (context) => {
  needsProgram(context, 'ffmpeg');
  const folder = scratchFolder();
  const video = join(folder, 'roll.mkv');
  await writeRollVideo(video, { dice: [3, 5], leadInMs: 2000, tailMs: 2000 });
  const { file, pi, sees } = buildReadyMade('19-tile', folder);
  onTestFinished(pi.close);
  // A video plays from the start, so the game has to be there already.
  const first = await start(['serve', '--data', folder]);
  const options = { players: 3, mode: 'tabletop', board: 'beginner', rules: { checks: false } };
  const { id } = (await first.api('POST', '/games', { game: 'catan', options })).body;
  await first.stop();

  const table = await start(['catan', '--wiring', file, '--camera', video, '--data', folder], { env: pi.env });
  const { tiles } = catanIsland('beginner').board;
  const white = () =>
    tiles.filter((tile) => (sees(catanLayout.tileName(tile))[0] & 0xff) > 0).map(({ number }) => number);
  await expect.poll(table.output, { timeout: 60_000 }).toMatch(/video .* (has ended|could not)/);
  await expect.poll(white, { message: table.output() }).toEqual([8, 8]);
  expect((await table.api('GET', `/games/${id}`)).body).toMatchObject({ revision: 1, view: { dice: [3, 5] } });
});

test("the camera's routes are the host's alone, check their input, and keep it", { timeout: 60_000 }, async () => {
  const folder = scratchFolder();
  const args = ['ludo', '--camera', join(folder, 'missing.mkv'), '--data', folder];
  const table = await start(args);
  await expect.poll(table.output, { timeout: 20_000 }).toMatch(/no video file/);
  const { key } = (await table.api('POST', '/keys', { role: 'spectator' })).body;
  for (const route of [
    'GET /camera',
    'GET /camera/picture',
    'PATCH /camera',
    'PUT /camera/learning',
    'DELETE /camera/learning',
  ]) {
    expect((await table.api(...route.split(' '), undefined, key)).status, route).toBe(403);
  }
  const tray = { left: 0.1, top: 0.2, right: 0.9, bottom: 0.8 };
  for (const body of [{ tray: { ...tray, right: 0.05 } }, { tray: { ...tray, top: -1 } }, { pips: 'red' }]) {
    expect((await table.api('PATCH', '/camera', body)).status).toBe(400);
  }
  expect((await table.api('GET', '/camera/picture?count=9')).status).toBe(400);
  await table.api('PATCH', '/camera', { tray });
  await table.api('PATCH', '/camera', { pips: 'light' });
  expect(await table.stop()).toBe(0);
  const { body } = await (await start(args)).api('GET', '/camera/picture');
  expect(body).toEqual({ sight: null, tray, pips: 'light', learning: false });
});

test('a shared camera serves the game that became due last', () => {
  const camera = createFakeDevice();
  const share = shareDice(camera.dice);
  const [ludo, catan, heard] = [share(), share(), []];
  ludo.watch(() => heard.push('ludo'));
  catan.watch(() => heard.push('catan'));
  for (const [game, count] of [
    [ludo, 1],
    [catan, 2],
    [catan, 0],
    [ludo, 0],
  ]) {
    game.expect(count);
    heard.push(camera.diceDue());
    camera.roll({ ok: true, dice: [] });
  }
  expect(heard).toEqual([1, 'ludo', 2, 'catan', 1, 'ludo', 0]);
});

test('a photo is scaled down by the mean of what each pixel covers', () => {
  const data = Uint8Array.of(0, 90, 180, 0, 90, 180, 0, 90, 180);
  expect(shrink({ width: 3, height: 3, data }, 2)).toEqual({
    width: 2,
    height: 2,
    data: Uint8Array.of(30, 150, 30, 150),
  });
});

test('tablelit dice reads JPEG and PNG, and goes on past bad files', { timeout: 60_000 }, () => {
  const cwd = scratchFolder();
  function photo(count, pips, zoom) {
    const scene = randomScene(createRandom(count), { count, pips });
    const grey = renderScene(scene);
    const [width, height] = [grey.width * zoom, grey.height * zoom];
    const data = Buffer.alloc(4 * width * height, 255);
    for (let at = 0; at < width * height; at++) {
      data.fill(
        grey.data[Math.floor(at / width / zoom) * grey.width + Math.floor((at % width) / zoom)],
        4 * at,
        4 * at + 3,
      );
    }
    return { width, height, data, dice: scene.dice.map(({ face }) => face).sort() };
  }
  const [dark, light] = [photo(2, 'dark', 3), photo(3, 'light', 1)];
  const [jpeg, png] = [encode(dark, 90).data, PNG.sync.write(light)];
  const huge = Buffer.from(png).fill(1, 16, 24);
  const files = {
    'words.png': 'hello',
    'a.jpg': jpeg,
    'cut.jpg': jpeg.subarray(0, 300),
    'cut.png': png.subarray(0, 999),
    'huge.png': huge,
    'b.png': png,
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, name), bytes);
  const run = (...args) => spawnSync(process.execPath, [CLI, 'dice', ...args], { cwd, encoding: 'utf8' });
  const bad = (words) => ({ ok: false, code: 'bad-file', message: expect.stringContaining(words) });

  const all = run('--json', 'none.jpg', '.', ...Object.keys(files));
  expect(JSON.parse(all.stdout)).toMatchObject([
    ...['no such file', 'folder', 'not a JPEG'].map(bad),
    { file: 'a.jpg', ok: true, dice: dark.dice, pips: 'dark' },
    ...['damaged', 'damaged', 'million pixels'].map(bad),
    { file: 'b.png', ok: true, dice: light.dice, pips: 'light' },
  ]);
  expect(all.status).toBe(1);
  expect(run('b.png', '--count', '3', '--pips', 'light')).toMatchObject({
    status: 0,
    stdout: `b.png: ${light.dice.join(' ')}\n`,
  });
  expect(run('b.png', '--count', '2').stdout).toMatch(/^b.png: refused/);
  expect(run('b.png', '--count', '0').stderr).toMatch(/from 1 to 8/);
});
