import type { DiceReading, Picture, ReadOptions } from '@tablelit/camera';
import { createRandom } from '@tablelit/core';
import { loadPhotos, variantsOf, type Photo } from '@tablelit/testing/dice/photos';
import { randomScene, renderScene } from '@tablelit/testing/dice/scene';
import type { Benchmark, Figure } from '../benchmark.ts';
import { percentile } from '../shared/percentile.ts';

const SCENES = 1000;
const COCKED = 200;
/** The reader was tuned on seeds from 400,000 up, and on variants from the seeds 77 and 78. */
const SEED = 1;
const COUNTS = [1, 2, 2, 2, 3, 4, 5, 6, 8];

type Read = (picture: Picture, options: ReadOptions) => DiceReading;
type Verdict = 'right' | 'refused' | 'wrong';

/** An empty tray is right when it is refused. */
function verdictOf(reading: DiceReading, dice: readonly number[]): Verdict {
  if (!reading.ok) return dice.length === 0 ? 'right' : 'refused';
  return reading.dice.join() === dice.toSorted().join() ? 'right' : 'wrong';
}

/** A photo whose pips have no stated colour is tried in both, and the worse answer counts. */
function judgePhoto(read: Read, { picture, dice, pips }: Photo): Verdict {
  const colors = pips === 'either' ? (['dark', 'light'] as const) : [pips];
  const verdicts = colors.map((color) => verdictOf(read(picture, { count: dice.length || 1, pips: color }), dice));
  return (['wrong', 'right'] as const).find((verdict) => verdicts.includes(verdict)) ?? 'refused';
}

function tally(what: string, verdicts: readonly Verdict[], mostRefused?: number): readonly Figure[] {
  const count = (wanted: Verdict) => verdicts.filter((verdict) => verdict === wanted).length;
  return [
    {
      label: `${what}: refused of ${verdicts.length}`,
      value: (100 * count('refused')) / verdicts.length,
      unit: '%',
      atMost: mostRefused,
    },
    { label: `${what}: wrong`, value: count('wrong'), atMost: 0 },
  ];
}

function rendered(read: Read): readonly Figure[] {
  const random = createRandom(SEED);
  const trials = Array.from({ length: SCENES }, (_, index) => {
    const count = COUNTS[index % COUNTS.length] ?? 2;
    const scene = randomScene(random, { count, hard: true });
    const picture = renderScene(scene);
    const start = performance.now();
    const reading = read(picture, { count, pips: scene.pips });
    const ms = performance.now() - start;
    const miscount = count === 8 || (count > 1 && index % 2 === 0) ? count - 1 : count + 1;
    const isFooled = read(picture, { count: miscount, pips: scene.pips }).ok;
    const faces = scene.dice.map(({ face }) => face);
    const isInverted = read(picture, { count, pips: scene.pips === 'dark' ? 'light' : 'dark' }).ok;
    return {
      count,
      ms,
      isFooled,
      isInverted,
      verdict: verdictOf(reading, faces),
      untold: verdictOf(read(picture, {}), faces),
    };
  });
  const cocked = Array.from({ length: COCKED }, () => {
    const scene = randomScene(random, { count: 1 });
    const dice = scene.dice.map((die) => ({ ...die, tilt: 0.65 + 0.27 * random() }));
    return read(renderScene({ ...scene, dice }), { count: 1, pips: scene.pips }).ok;
  });

  const few = trials.filter(({ count }) => count <= 2);
  const times = few.map(({ ms }) => ms);
  return [
    ...tally(
      'Rendered, 1 or 2 dice',
      few.map(({ verdict }) => verdict),
      2,
    ),
    ...tally(
      'Rendered, 3 to 8 dice',
      trials.filter(({ count }) => count > 2).map(({ verdict }) => verdict),
      2,
    ),
    {
      label: `Rendered: read though told a wrong count, of ${SCENES}`,
      value: trials.filter(({ isFooled }) => isFooled).length,
      atMost: 0,
    },
    {
      label: `Rendered: read though told the wrong colour, of ${SCENES}`,
      value: trials.filter(({ isInverted }) => isInverted).length,
      atMost: 0,
    },
    ...tally(
      'Rendered, told neither count nor colour',
      trials.map(({ untold }) => untold),
    ),
    { label: `Rendered: read though cocked, of ${COCKED}`, value: cocked.filter(Boolean).length, atMost: 0 },
    { label: 'Reading 640×480 with 1 or 2 dice, median', value: percentile(times, 50), unit: 'ms', atMost: 10 },
    { label: 'Reading 640×480 with 1 or 2 dice, p95', value: percentile(times, 95), unit: 'ms' },
    {
      label: 'Reading 640×480 with up to 8 dice, median',
      value: percentile(
        trials.map(({ ms }) => ms),
        50,
      ),
      unit: 'ms',
      atMost: 10,
    },
    {
      label: 'Reading 640×480 with up to 8 dice, p95',
      value: percentile(
        trials.map(({ ms }) => ms),
        95,
      ),
      unit: 'ms',
    },
  ];
}

export const dice: Benchmark = {
  name: 'dice',
  summary: 'the built reader on reference photos, retouched ones, and rendered trays',
  programs: [],
  async run() {
    const folder = process.env.TABLELIT_REFERENCE_DATA;
    if (!folder) throw new Error('Set TABLELIT_REFERENCE_DATA to the folder that holds the reference photos.');
    const built = new URL('../../../../dist/camera.js', import.meta.url).href;
    const { readDice: read } = (await import(built)) as { readDice: Read };
    const photos = loadPhotos(folder);
    const judged = (some: readonly Photo[]) => some.map((photo) => judgePhoto(read, photo));
    return [
      ...tally('Photos', judged(photos.filter(({ isOblique }) => !isOblique)), 1),
      ...tally('Oblique photos', judged(photos.filter(({ isOblique }) => isOblique))),
      ...Object.entries(variantsOf(photos, createRandom(SEED))).flatMap(([name, some]) =>
        tally(`Photos ${name}`, judged(some), 2),
      ),
      ...rendered(read),
    ];
  },
};
