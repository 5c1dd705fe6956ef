import { execFileSync } from 'node:child_process';
import { needsProgram } from '@tablelit/testing/needs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { noDevice, noFile } from '../src/source/command.ts';
import { noProgram } from '../src/source/source.ts';
import { argsFor, open, standIn } from './source-setup.ts';

/** Its size, its highest rate, and the grey of its pictures, which shows what was chosen. */
type Mode = readonly [size: string, fps: number, grey: number];

/** An ffmpeg with one camera, which reads names and refuses modes as the two inputs' sources do. */
function ffmpegWith(camera: string, modes: readonly Mode[]): () => number[] {
  const script = `
    const [camera, modes] = ${JSON.stringify([camera, modes])};
    const flag = (name) => (process.argv.includes(name) ? process.argv[process.argv.indexOf(name) + 1] : undefined);
    const [format, input, size, rate] = ['-f', '-i', '-video_size', '-framerate'].map(flag);
    function fail(...lines) {
      for (const line of lines) require('fs').writeSync(2, '[' + format + ' @ 0x7f8a1c] ' + line + '\\r\\n');
      require('fs').writeSync(2, input + ': I/O error\\n');
      process.exit(1);
    }
    const sized = modes.filter(([own]) => !size || own === size);
    let mode;
    if (format === 'avfoundation') {
      const [name] = input.split(':');
      if (/^\\d/.test(name) ? parseInt(name) !== 0 : !camera.startsWith(name)) fail('Video device not found');
      mode = sized.find(([, fps]) => Math.abs(fps - (rate ?? 29.97)) < 0.01);
      const list = modes.map(([own, fps]) => '  ' + own + '@[1.000000 ' + fps.toFixed(6) + ']fps');
      if (!mode) fail('Selected framerate is not supported by the device.', 'Supported modes:', ...list);
    } else {
      if (input !== 'video=' + camera) fail('Could not find video device with name [' + input.slice(6) + '].');
      mode = sized.find(([, fps]) => !rate || fps >= rate);
      if (!mode) fail('Could not set video options');
    }
    process.stdout.write(Buffer.alloc(640 * 480, mode[2]));
    setInterval(() => {}, 1000);`;
  return standIn('ffmpeg', script);
}

const USUAL: readonly Mode[] = [
  ['1280x720', 30, 1],
  ['640x480', 30.00003, 7],
];
const ALTERNATIVE = String.raw`@device_pnp_\\?\usb#vid_046d&pid_0825#{65e8773d}\global`;

test.each([
  ['avfoundation:0', 'FaceTime HD Camera'],
  ['avfoundation:FaceTime HD Camera', 'FaceTime HD Camera'],
  ['avfoundation:Zoë’s "iPhone" $HOME', 'Zoë’s "iPhone" $HOME'],
  ['dshow:HD Pro Webcam (C920)', 'HD Pro Webcam (C920)'],
  ['DShow: video=4K Camera', '4K Camera'],
  [`dshow:${ALTERNATIVE}`, ALTERNATIVE],
])('%s gives pictures at the first try', async (source, camera) => {
  const runs = ffmpegWith(camera, USUAL);
  const { greys } = open(source);
  await expect.poll(() => greys).toEqual([7]);
  expect(runs()).toHaveLength(1);
});

const SLOW_MODES = Array.from({ length: 100 }, (_, index): Mode => [`${700 + index}x480`, 5, 1]);

test.each<[string, string, readonly Mode[]]>([
  [
    'avfoundation:0',
    'runs at 25 frames a second',
    [
      ['1280x720', 30, 1],
      ['640x480', 25, 7],
      ['640x480', 15, 2],
    ],
  ],
  [
    'avfoundation:0',
    'has many other sizes',
    [['1280x720', 60, 7], ['720x1080', 30, 2], ['320x240', 30, 3], ['1920x1080', 30, 4], ...SLOW_MODES],
  ],
  [
    'avfoundation:0',
    'is slow at every size',
    [
      ['1280x720', 10, 1],
      ['640x480', 15, 7],
    ],
  ],
  ['dshow:Camera', 'has one size', [['1920x1080', 25, 7]]],
])('%s, which %s, is opened in a mode that it has, with no fault shown', async (source, _, modes) => {
  ffmpegWith('Camera', modes);
  const { greys, statuses } = open(source);
  await expect.poll(() => greys).toEqual([7]);
  expect(statuses.map(({ state }) => state)).toEqual(['ready']);
});

test.each([
  ['avfoundation:Other', /\(Video device not found\).*privacy settings of macOS.*-f avfoundation -list_devices true/],
  ['dshow:Other', /\(Could not find video device with name \[Other\]\).*-f dshow -list_devices true/],
])('%s is reported with the way to list the cameras, and tried again', async (source, words) => {
  const runs = ffmpegWith('Camera', USUAL);
  const { said } = open(source);
  await expect.poll(() => runs().length).toBeGreaterThan(1);
  expect(said()).toMatch(words);
});

test.each([
  ['avfoundation:Cam: left', "camera's number"],
  ['avfoundation:4K Camera', "camera's number"],
  ['dshow:Camera:audio=Microphone', 'alternative name'],
  ['dshow', 'name after "dshow:"'],
])('%s, which ffmpeg would misread, starts nothing', (source, words) => {
  const runs = ffmpegWith('Camera', USUAL);
  expect([open(source).said(), runs()]).toEqual([expect.stringMatching(`${words}.*-list_devices`), []]);
});

test.each([
  ['darwin', 'avfoundation:NAME', 'brew'],
  ['win32', 'dshow:NAME', 'winget'],
] as const)('on %s, messages name %s and %s', (platform, form, installer) => {
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
  for (const { message } of [noFile('0'), noDevice('/dev/video0')]) expect(message).toContain(form);
  expect(noProgram('ffmpeg').message).toContain(`${installer} install ffmpeg`);
});

test.for(['avfoundation:0', 'dshow:Camera'])(
  "real ffmpeg on Linux says that it lacks %s's input",
  async (source, context) => {
    needsProgram(context, 'ffmpeg');
    context.skip(process.platform !== 'linux', 'It would open a real camera.');
    await expect.poll(open(source).said).toMatch(/has no input for .*\/dev\/video0/);
  },
);

test("real ffmpeg turns a wide webcam's nv12 into our pictures", (context) => {
  needsProgram(context, 'ffmpeg');
  const args = argsFor('avfoundation:0');
  const camera = ['-v', 'error', '-f', 'lavfi', '-i', 'color=white:size=1280x720:rate=30:duration=0.1,format=nv12'];
  const bytes = execFileSync('ffmpeg', [...camera, ...args.slice(args.indexOf('-vf'))]);
  expect([bytes.length, bytes[640 * 240]]).toEqual([3 * 640 * 480, 255]);
  // The bars above and below are black, in either range of video levels.
  expect(bytes[0]).toBeLessThanOrEqual(16);
});
