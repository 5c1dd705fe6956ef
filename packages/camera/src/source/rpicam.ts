/** The Pi's camera: `rpicam`, or with settings, as in `rpicam:shutter=8,gain=2,focus=30`. */

/** Left to itself, the camera hunts for exposure and focus whenever a hand comes in, so each is always locked. */
const SETTINGS = {
  shutter: { usual: 10, least: 0.1, most: 30, what: 'a number of milliseconds' },
  gain: { usual: 4, least: 1, most: 16, what: 'a number' },
  focus: { usual: 25, least: 5, most: 1000, what: 'a number of centimetres' },
} as const;

type Name = keyof typeof SETTINGS;

const MOST_FPS = 60;
/** A frame must outlast its exposure, or the camera shortens the exposure without a word. */
const READOUT_MS = 1;

export function isRpicam(source: string): boolean {
  return /^rpicam(:|$)/i.test(source);
}

/** rpicam-vid's flags for the settings, or a sentence on what is wrong with them. */
export function rpicamFlags(source: string): readonly string[] | string {
  const given = new Map<string, number>();
  for (const setting of source.slice('rpicam:'.length).split(',')) {
    if (setting.trim() === '') continue;
    const [, name = '', text = ''] = /^\s*(\w+)\s*=(.*)$/.exec(setting.toLowerCase()) ?? [];
    if (!Object.hasOwn(SETTINGS, name)) {
      return `"${setting}" is not a setting. Write them as in rpicam:shutter=8,gain=2.5,focus=30.`;
    }
    if (given.has(name)) return `The ${name} is given twice.`;
    const { least, most, what } = SETTINGS[name as Name];
    const value = Number(text);
    if (!(value >= least && value <= most)) return `The ${name} is ${what} from ${least} to ${most}, with no unit.`;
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
