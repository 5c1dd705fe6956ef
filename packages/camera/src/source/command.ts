import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { DeviceStatus } from '@tablelit/devices';
import { isRpicam, rpicamFlags } from './rpicam.ts';
import { HEIGHT, WIDTH } from './size.ts';
import { badName, badSource, NO_URLS, noDevice, noFile } from './statuses.ts';
import { inputOf, type WebcamInput } from './webcams.ts';

export interface Command {
  readonly kind: 'rpicam' | 'v4l2' | 'named' | 'file';
  readonly program: string;
  readonly args: readonly string[];
  /** A frame starts with its grey image, and may go on with colour. */
  readonly frameBytes: number;
  /** What to run instead, if the program's complaints show that the camera needs other flags. */
  readonly amend?: (complaints: string) => Command | undefined;
}

/** Room for any path. */
const MOST_CHARACTERS = 4096;

const words = (text: string) => text.split(' ');
const FIT = `scale=${WIDTH}:${HEIGHT}:force_original_aspect_ratio=decrease,format=gray,pad=${WIDTH}:${HEIGHT}:-1:-1`;

/** A source that no retry could mend gets a status instead. */
export function commandFor(source: string): Command | DeviceStatus {
  if (source.length > MOST_CHARACTERS) return badSource(`It is over ${MOST_CHARACTERS} characters long.`);
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(source)) return NO_URLS;
  if (isRpicam(source)) {
    const flags = rpicamFlags(source);
    if (typeof flags === 'string') return badSource(flags);
    const fixed = words(`-t 0 -n --codec yuv420 --width ${WIDTH} --height ${HEIGHT} --awbgains 1.5,1.5 --flush -o -`);
    return { kind: 'rpicam', program: 'rpicam-vid', args: [...fixed, ...flags], frameBytes: WIDTH * HEIGHT * 1.5 };
  }
  const input = inputOf(source);
  if (input) {
    const name = source.slice(input.format.length + 1).trim();
    const fault = name === '' ? `Put the camera's name after "${input.format}:".` : input.nameFault(name);
    return fault === undefined ? named(input, name, input.mode) : badName(input, fault);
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
    amend(complaints) {
      const other = input.otherMode(complaints);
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
