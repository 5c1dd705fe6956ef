/** Turns the name of a source into the command that gives its pictures: rpicam-vid or ffmpeg. */
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Phrase, Text } from '@tablelit/core';
import { failed, waiting, type DeviceStatus } from '@tablelit/devices';
import { phrase } from '@tablelit/messages';
import { HEIGHT, WIDTH } from '../picture.ts';
import { howToNameWebcam, inputOf, type WebcamInput } from './webcams.ts';

export interface Command {
  readonly kind: 'rpicam' | 'v4l2' | 'named' | 'file';
  readonly program: string;
  readonly args: readonly string[];
  /** A frame starts with its grey image, and may go on with colour. */
  readonly frameBytes: number;
  /** What to run instead, if the program's stderr shows that the camera needs other flags. */
  readonly amend?: (stderr: string) => Command | undefined;
}

/** Room for any path. */
const MOST_CHARACTERS = 4096;

const words = (text: string) => text.split(' ');
const FIT = `scale=${WIDTH}:${HEIGHT}:force_original_aspect_ratio=decrease,format=gray,pad=${WIDTH}:${HEIGHT}:-1:-1`;

/** A source that no retry could mend gets a status instead. */
export function commandFor(source: string): Command | DeviceStatus {
  const badSource = (fault: Phrase) => failed('camera.bad-source', { fault });
  if (source.length > MOST_CHARACTERS) return badSource(phrase('camera.fault.too-long', { most: MOST_CHARACTERS }));
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(source)) return failed('camera.url');
  if (isRpicam(source)) {
    const flags = rpicamFlags(source);
    if (!Array.isArray(flags)) return badSource(flags);
    const fixed = words(`-t 0 -n --codec yuv420 --width ${WIDTH} --height ${HEIGHT} --awbgains 1.5,1.5 --flush -o -`);
    return { kind: 'rpicam', program: 'rpicam-vid', args: [...fixed, ...flags], frameBytes: WIDTH * HEIGHT * 1.5 };
  }
  const input = inputOf(source);
  if (input) {
    const name = source.slice(input.format.length + 1).trim();
    const fault = name === '' ? phrase('camera.fault.no-name', { format: input.format }) : input.nameFault(name);
    return fault ? failed('camera.bad-source.name', { fault, list: input.list }) : named(input, name, input.mode);
  }
  if (/^\/dev\/(?!shm\/)/.test(source)) {
    return ffmpeg('v4l2', [...words(`-f v4l2 -video_size ${WIDTH}x${HEIGHT} -i`), source], FIT);
  }
  // The prefix keeps a name from being taken for a protocol, and the whitelist does so for names inside a playlist.
  // The realtime filter paces from the first frame, where -re starts with a burst.
  return ffmpeg('file', ['-protocol_whitelist', 'file', '-i', `file:${resolve(source)}`], `${FIT},realtime`);
}

function named(input: WebcamInput, name: string, mode: readonly string[]): Command {
  return {
    ...ffmpeg('named', ['-f', input.format, ...mode, ...input.device(name)], FIT),
    amend(stderr) {
      const other = input.otherMode(stderr);
      return other && other.join() !== mode.join() ? named(input, name, other) : undefined;
    },
  };
}

function ffmpeg(kind: Command['kind'], input: readonly string[], filters: string): Command {
  // Without passthrough ffmpeg repeats frames, which look like rest.
  const output = words('-an -fps_mode passthrough -pix_fmt gray -threads 1 -flush_packets 1 -f rawvideo pipe:1');
  const args = [...words('-nostdin -v error'), ...input, '-vf', filters, ...output];
  return { kind, program: 'ffmpeg', args, frameBytes: WIDTH * HEIGHT };
}

/** Why there is no point in starting the program yet. */
export function findAbsence(source: string, { kind }: Command): DeviceStatus | undefined {
  if (kind === 'rpicam' || kind === 'named') return undefined;
  try {
    if (!statSync(source).isDirectory()) return undefined;
  } catch {
    // Reported below.
  }
  return kind === 'file' ? noFile(source) : noDevice(source);
}

export function noFile(source: string): DeviceStatus {
  return failed('camera.no-file', { source, fix: howToNameWebcam() ?? phrase('camera.fix.name-file') });
}

export function noDevice(source: string): DeviceStatus {
  return waiting('camera.no-device', { source, fix: howToNameWebcam() ?? phrase('camera.fix.find-device') });
}

/** Left to itself, the Pi's camera hunts for exposure and focus whenever a hand comes in, so each is always locked. */
const SETTINGS = {
  shutter: { usual: 10, least: 0.1, most: 30, fault: 'camera.fault.shutter' },
  gain: { usual: 4, least: 1, most: 16, fault: 'camera.fault.gain' },
  focus: { usual: 25, least: 5, most: 1000, fault: 'camera.fault.focus' },
} as const;

type Name = keyof typeof SETTINGS;

const MOST_FPS = 60;
/** A frame must outlast its exposure, or the camera shortens the exposure without a word. */
const READOUT_MS = 1;

/** The Pi's camera is `rpicam`, or with settings, as in `rpicam:shutter=8,gain=2,focus=30`. */
export function isRpicam(source: string): boolean {
  return /^rpicam(:|$)/i.test(source);
}

export function nameOf(source: string): Text {
  return isRpicam(source) ? phrase('camera.rpicam') : source;
}

/** rpicam-vid's flags for the settings, or a sentence on what is wrong with them. */
function rpicamFlags(source: string): string[] | Phrase {
  const given = new Map<string, number>();
  for (const setting of source.slice('rpicam:'.length).split(',')) {
    if (setting.trim() === '') continue;
    const [, name = '', text = ''] = /^\s*(\w+)\s*=(.*)$/.exec(setting.toLowerCase()) ?? [];
    if (!Object.hasOwn(SETTINGS, name)) return phrase('camera.fault.setting', { setting });
    if (given.has(name)) return phrase('camera.fault.twice', { name });
    const { least, most, fault } = SETTINGS[name as Name];
    const value = Number(text);
    if (!(value >= least && value <= most)) return phrase(fault, { least, most });
    given.set(name, value);
  }
  const valueOf = (name: Name) => given.get(name) ?? SETTINGS[name].usual;
  return Object.entries({
    framerate: Math.min(MOST_FPS, Math.floor(1000 / (valueOf('shutter') + READOUT_MS))),
    shutter: Math.round(1000 * valueOf('shutter')),
    gain: valueOf('gain'),
    // In dioptres.
    'lens-position': Math.round(10_000 / valueOf('focus')) / 100,
  }).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
}
