/** ffmpeg's inputs for webcams on macOS and Windows: `avfoundation:NAME` and `dshow:NAME`. */
import type { Phrase } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { HEIGHT, WIDTH } from '../picture.ts';

export interface WebcamInput {
  readonly format: string;
  readonly platform: NodeJS.Platform;
  readonly system: string;
  /** The command that prints the cameras' names. */
  readonly list: string;
  /** The command that installs ffmpeg. */
  readonly install: string;
  /** The flags that ask for the usual mode. */
  readonly mode: readonly string[];
  /** A mode that the camera has, if ffmpeg complained that it lacks the one that was asked for. */
  otherMode(stderr: string): readonly string[] | undefined;
  /** Why ffmpeg would misread a name. */
  nameFault(name: string): Phrase | undefined;
  device(name: string): readonly string[];
}

const SIZE = `${WIDTH}x${HEIGHT}`;
/** Fewer frames a second than this would miss a roll, whatever their size. */
const SMOOTH_FPS = 24;

const AVFOUNDATION: WebcamInput = {
  format: 'avfoundation',
  platform: 'darwin',
  system: 'macOS',
  list: 'ffmpeg -f avfoundation -list_devices true -i dummy',
  install: 'brew install ffmpeg',
  // It insists on exactly a mode's size and highest rate, and few cameras have its default of 29.97.
  mode: ['-video_size', SIZE, '-framerate', '30'],
  otherMode(stderr) {
    const modes = [...stderr.matchAll(/(\d+)x(\d+)@\[[\d.]+ ([\d.]+)\]fps/g)].map(([, width, height, fps = '']) => ({
      flags: ['-video_size', `${width}x${height}`, '-framerate', fps],
      fps: Number(fps),
      pixels: Number(width) * Number(height),
      isGood: Number(fps) >= SMOOTH_FPS && Number(width) >= Math.max(WIDTH, Number(height)),
    }));
    const good = modes.filter(({ isGood }) => isGood).sort((a, b) => a.pixels - b.pixels || b.fps - a.fps);
    return (good[0] ?? modes.sort((a, b) => b.fps - a.fps || b.pixels - a.pixels)[0])?.flags;
  },
  nameFault: (name) => (/:|^[+-]?\d+\D/.test(name) ? phrase('camera.fault.avfoundation') : undefined),
  // Cameras lack its default of yuv420p too.
  device: (name) => ['-pixel_format', 'nv12', '-i', `${name}:none`],
};

const DSHOW: WebcamInput = {
  format: 'dshow',
  platform: 'win32',
  system: 'Windows',
  list: 'ffmpeg -f dshow -list_devices true -i dummy',
  install: 'winget install ffmpeg',
  // A rate or a pixel format that is asked for must match too, so those are left to the camera.
  mode: ['-video_size', SIZE],
  otherMode: (stderr) => (stderr.includes('Could not set video options') ? [] : undefined),
  nameFault: (name) => (name.includes(':') ? phrase('camera.fault.dshow') : undefined),
  device: (name) => ['-i', `video=${name.replace(/^video=/, '')}`],
};

const INPUTS = [AVFOUNDATION, DSHOW];

export function inputOf(source: string): WebcamInput | undefined {
  return INPUTS.find(({ format }) => format === source.split(':', 1)[0]?.toLowerCase());
}

/** Undefined on Linux, where a webcam is a file in /dev. */
export function inputOfThisSystem(): WebcamInput | undefined {
  return INPUTS.find(({ platform }) => platform === process.platform);
}

/** Undefined on Linux. */
export function howToNameWebcam(): Phrase | undefined {
  const input = inputOfThisSystem();
  return input && phrase('camera.fix.name-webcam', { system: input.system, format: input.format, list: input.list });
}
