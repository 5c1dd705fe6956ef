import { failed, noPermission, reasonOf, waiting, type DeviceStatus } from '@tablelit/devices';
import { isRpicam } from './rpicam.ts';
import { inputOf, inputOfThisSystem, type WebcamInput } from './webcams.ts';

const nameOf = (source: string) => (isRpicam(source) ? "the Pi's camera" : source);
const howToList = ({ list }: WebcamInput) => `List the cameras with "${list}".`;

function fixFor(source: string): string {
  if (isRpicam(source)) {
    return 'Check its ribbon cable with "rpicam-hello --list-cameras", and close any other program that uses it.';
  }
  const input = inputOf(source);
  if (!input) return 'Plug it in again, and close any other program that uses it.';
  const privacy = `allow the camera in the privacy settings of ${input.system}`;
  return `Plug it in, close any other program that uses it, and ${privacy}. ${howToList(input)}`;
}

/** Undefined on Linux. */
function howToNameWebcam(): string | undefined {
  const input = inputOfThisSystem();
  return input && `On ${input.system}, a webcam is "${input.format}:NAME". ${howToList(input)}`;
}

export function opening(source: string): DeviceStatus {
  return waiting(`Opening ${nameOf(source)}.`);
}

export function watching(source: string): DeviceStatus {
  return { state: 'ready', message: `Watching for dice through ${nameOf(source)}.` };
}

export const NO_URLS: DeviceStatus = failed('The camera cannot be a URL. Give "rpicam", a webcam, or a video file.');

export function badSource(fault: string): DeviceStatus {
  return failed(`The camera was not started. ${fault}`);
}

export function badName(input: WebcamInput, fault: string): DeviceStatus {
  return badSource(`${fault} ${howToList(input)}`);
}

export function noProgram(program: string): DeviceStatus {
  const install =
    program === 'ffmpeg' ? (inputOfThisSystem()?.install ?? 'sudo apt install ffmpeg') : 'sudo apt install rpicam-apps';
  return failed(`The camera needs ${program}, which is not installed. Run "${install}".`);
}

export function noFile(source: string): DeviceStatus {
  const fix = howToNameWebcam() ?? 'Give its path, "rpicam", or a device such as /dev/video0.';
  return failed(`There is no video file ${source}. ${fix}`);
}

export function noDevice(source: string): DeviceStatus {
  const fix = howToNameWebcam() ?? 'Plug it in, or find its name with "ls /dev/video*".';
  return waiting(`There is no camera at ${source}. ${fix}`);
}

/** An input gives the cause first, after its own tag. ffmpeg's last line says only "I/O error". */
export function notOpened(source: string, complaints: string): DeviceStatus {
  if (complaints.includes('Unknown input format')) {
    const fix = howToNameWebcam() ?? 'On Linux, a webcam is a device such as /dev/video0.';
    return failed(`This computer's ffmpeg has no input for ${source}. ${fix}`);
  }
  const reason = reasonOf(/^\[.+? @ \w+\] (.+)/m.exec(complaints)?.[1] ?? complaints.trim());
  return waiting(`The camera ${source} could not be opened (${reason}). ${fixFor(source)}`);
}

export function stalled(source: string): DeviceStatus {
  return waiting(`No pictures are coming from ${nameOf(source)}, so it is being restarted. ${fixFor(source)}`);
}

export function died(source: string, reason: string): DeviceStatus {
  if (/permission denied/i.test(reason) && !inputOf(source)) return noPermission(nameOf(source), 'video');
  return waiting(
    `The pictures from ${nameOf(source)} stopped (${reason}), so it is being restarted. ${fixFor(source)}`,
  );
}

export function unplayable(source: string, reason: string): DeviceStatus {
  return failed(`The video ${source} could not be played (${reason}). Check that ffmpeg 5.1 or later can play it.`);
}

export function ended(source: string): DeviceStatus {
  return { state: 'limited', message: `The video ${source} has ended. Start Tablelit again to play it once more.` };
}

export function crashed(reason: string): DeviceStatus {
  return failed(`The dice reader stopped (${reason}). Start Tablelit again.`);
}
