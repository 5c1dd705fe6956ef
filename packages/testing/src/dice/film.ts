import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { randomScene } from './scene.ts';
import { createPainter, seeded } from './sequence-frames.ts';
import { Stage } from './sequence-stage.ts';
import type { Polish } from './shapes.ts';

export interface FilmOptions {
  readonly dice: readonly number[];
  /** How long the tray lies empty before the throw. */
  readonly leadInMs?: number;
  /** How long the dice lie still after it. */
  readonly tailMs?: number;
  readonly fps?: number;
  readonly pips?: 'dark' | 'light';
  readonly polish?: Polish;
  readonly seed?: number;
}

const [WIDTH, HEIGHT] = [640, 480];

/** Renders one roll, and has ffmpeg encode it. The name may end in .mkv, .avi or .mp4. */
export async function writeRollVideo(file: string, options: FilmOptions): Promise<void> {
  const { dice, leadInMs = 1000, tailMs = 1000, fps = 30, pips = 'dark', polish = null, seed = 1 } = options;
  const random = seeded(seed);
  const scene = { ...randomScene(random, { count: dice.length, pips, width: WIDTH, height: HEIGHT }), polish };
  const stage = new Stage({ width: WIDTH, height: HEIGHT, fps, palm: 0, dice: scene.dice }, random);
  stage.play(leadInMs);
  stage.tumble(stage.scatter(dice));
  stage.play(tailMs);
  const paint = createPainter(scene, { noise: 4, flicker: 0, skin: 0, palm: 0, shadowEdge: 1 }, random);

  const input = `-v error -y -f rawvideo -pix_fmt gray -video_size ${WIDTH}x${HEIGHT} -framerate ${fps} -i pipe:0`;
  const args = [...`${input} -c:v mjpeg -q:v 3 -pix_fmt yuvj420p`.split(' '), `file:${resolve(file)}`];
  const ffmpeg = spawn('ffmpeg', args, { stdio: ['pipe', 'ignore', 'inherit'] });
  function* frames(): Iterable<Uint8Array> {
    for (const pose of stage.poses) yield paint(pose).data.slice();
  }
  await Promise.all([once(ffmpeg, 'close'), pipeline(frames(), ffmpeg.stdin)]);
  if (ffmpeg.exitCode !== 0) throw new Error(`ffmpeg could not write ${file}.`);
}
