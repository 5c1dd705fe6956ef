/** One 0xRRGGBB for each LED, where a channel is its duty: the current that it draws, not how bright it looks. */
type Levels = readonly number[];

export interface LevelOptions {
  /** 1 leaves colours as they are. */
  readonly gamma: number;
  /** What the supply can give, in amps, to the LEDs and their controller together. */
  readonly currentLimit: number;
  /** The lowest level that gamma gives a lit channel. By default 1. */
  readonly dimmest?: number;
}

export const DEFAULT_LEVELS: LevelOptions = { gamma: 2.2, currentLimit: 1.6 };

const AMPS_A_STEP = 0.02 / 255;
const IDLE_AMPS_AN_LED = 0.001;
const CONTROLLER_AMPS = 0.2;

/** Turns colours as the eye should see them into what the LEDs are sent. */
export function createLevels({ gamma, currentLimit, dimmest = 1 }: LevelOptions): (frame: readonly number[]) => Levels {
  // Plain rounding would put out the dimmest colours, and a board's empty squares with them.
  const curve = Array.from({ length: 256 }, (_, value) =>
    value === 0 ? 0 : Math.max(dimmest, Math.round(255 * (value / 255) ** gamma)),
  );
  return (frame) =>
    limitCurrent(
      mapChannels(frame, (value) => curve[value] ?? 0),
      currentLimit,
    );
}

/** Brightness is a share of the light given off, so that colours stay apart at the dim end. */
export function dimmed(frame: readonly number[], brightness: number): readonly number[] {
  const share = brightness ** (1 / DEFAULT_LEVELS.gamma);
  return brightness === 1 ? frame : mapChannels(frame, (value) => Math.round(value * share));
}

/** The amps that a board draws while it shows these levels. */
export function estimateCurrent(levels: Levels): number {
  return darkCurrent(levels) + AMPS_A_STEP * sumChannels(levels, (value) => value);
}

/** Dims all channels alike until they fit. Each lit one keeps its first step, if the supply allows even that. */
function limitCurrent(levels: Levels, amps: number): Levels {
  const allowed = Math.floor((amps - darkCurrent(levels)) / AMPS_A_STEP + 1e-6);
  const wanted = sumChannels(levels, (value) => value);
  if (wanted <= allowed) return levels;
  const lit = sumChannels(levels, Math.sign);
  if (lit > allowed) return levels.map(() => 0);
  return mapChannels(levels, (value) => value && 1 + Math.floor(((value - 1) * (allowed - lit)) / (wanted - lit)));
}

function darkCurrent(levels: Levels): number {
  return CONTROLLER_AMPS + IDLE_AMPS_AN_LED * levels.length;
}

function mapChannels(colors: Levels, change: (value: number) => number): Levels {
  return colors.map((rgb) => (change((rgb >> 16) & 255) << 16) | (change((rgb >> 8) & 255) << 8) | change(rgb & 255));
}

function sumChannels(colors: Levels, weigh: (value: number) => number): number {
  return colors.reduce((sum, rgb) => sum + weigh((rgb >> 16) & 255) + weigh((rgb >> 8) & 255) + weigh(rgb & 255), 0);
}
