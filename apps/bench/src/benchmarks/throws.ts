import { listenDirectly } from '../../../../packages/ble/src/lawn/index.ts';
import type { Benchmark, Figure } from '../benchmark.ts';
import { percentile } from '../shared/percentile.ts';
import { play, type Setting } from '../throws/play.ts';
import { LOSS, SETTINGS } from '../throws/settings.ts';
import { byDetector, byThreshold, proposalDelays, scoreDelays, tally, waits, type Tally } from '../throws/tally.ts';

const THROWS = 10_000;
/** For the settings in which little can be scored, and all that is asked is that nothing is scored wrongly. */
const FEWER_THROWS = 2000;
const DIRECT_THROWS = 500;
/** The thresholds were tuned on seeds from 777,777 up. */
const FIRST_SEED = 1;
const PROPOSAL_MS = 1000;

type Targets = Partial<Tally>;
const QUICK: Targets = { neitherRightNorFlagged: 0.5, notAutomatic: 5, wrongScores: 0 };
const SLOW: Targets = { neitherRightNorFlagged: 1, notAutomatic: 10, wrongScores: 0 };
const NONE_WRONG: Targets = { wrongScores: 0 };
const NONE_UNTOLD: Targets = { untoldScores: 0 };

const ROWS: readonly { key: keyof Tally; label: string; unit?: string }[] = [
  { key: 'neitherRightNorFlagged', label: 'neither right nor flagged', unit: '%' },
  { key: 'notAutomatic', label: 'no lean, not automatic', unit: '%' },
  { key: 'wrongScores', label: 'wrong scores' },
  { key: 'wrongScoresNearFlat', label: 'wrong, lean within 10°' },
];
const OUR_ROWS: typeof ROWS = [...ROWS, { key: 'needlessQuestions', label: 'asks on standing up' }];
const MOTION_ROWS: typeof ROWS = [
  ...OUR_ROWS,
  { key: 'untoldScores', label: 'wrong scores that nobody is told of' },
  { key: 'needlessOffers', label: 'offers for a pin that had stood' },
];

export const throws: Benchmark = {
  name: 'throws',
  summary: `${THROWS} simulated Mölkky throws for each kind of beacon, with ${LOSS * 100}% of packets lost`,
  programs: [],
  run: () =>
    Promise.resolve([
      ...accuracy('Always-on', SETTINGS.alwaysOn, QUICK, { hasBaseline: true }),
      ...accuracy('On-motion', SETTINGS.onMotion, NONE_UNTOLD, { hasBaseline: true }),
      ...accuracy('On-motion, 1 fall in 50 unheard', SETTINGS.buried, NONE_UNTOLD),
      ...accuracy('On-motion, one pin loses 85%', SETTINGS.weakPin, NONE_UNTOLD),
      ...accuracy('RuuviTag, direct', SETTINGS.ruuvi, SLOW),
      ...accuracy('RuuviTag, gateway', SETTINGS.ruuviGateway, SLOW),
      ...accuracy('RuuviTag, posts every 10 s', SETTINGS.ruuviEveryTen, NONE_WRONG, { count: FEWER_THROWS }),
      ...accuracy('RuuviTag, 1 post in 500 fails', SETTINGS.ruuviFailing, NONE_WRONG, { count: FEWER_THROWS }),
      ...accuracy('RuuviTag, nobody waits', SETTINGS.ruuviHurried, NONE_WRONG, { count: FEWER_THROWS }),
      ...latency(0, { worst: PROPOSAL_MS }),
      ...latency(LOSS, { p99: PROPOSAL_MS }),
    ]),
};

function accuracy(
  name: string,
  setting: Setting,
  targets: Targets,
  { count = THROWS, hasBaseline = false } = {},
): Figure[] {
  const turns = play(setting, count, FIRST_SEED);
  const figures = (prefix: string, rows: typeof ROWS, values: Tally, atMost: Targets) =>
    rows.map(({ key, label, unit }) => ({
      label: `${prefix}: ${label}`,
      value: values[key],
      unit,
      atMost: atMost[key],
    }));
  const wait = (label: string, share: number) => ({
    label: `${name}: rest to the word, ${label}`,
    value: percentile(waits(turns), share),
    unit: 'ms',
  });
  return [
    ...figures(name, setting.beaconOf(1).sleeps ? MOTION_ROWS : OUR_ROWS, tally(turns, byDetector), targets),
    ...(hasBaseline ? figures(`${name}, one threshold`, ROWS, tally(turns, byThreshold), {}) : []),
    ...(setting.waits ? [wait('median', 50), wait('p99', 99)] : []),
  ];
}

/** No deadline can hold at worst under loss, since any number of a pin's packets may be lost in a row. */
function latency(loss: number, targets: { p99?: number; worst?: number }): Figure[] {
  const turns = play({ ...SETTINGS.alwaysOn, listen: listenDirectly, loss: () => loss }, DIRECT_THROWS, FIRST_SEED);
  const [proposals, scores] = [proposalDelays(turns), scoreDelays(turns)];
  const figure = (label: string, value: number, atMost?: number) => ({
    label: `Direct, ${loss * 100}% lost: rest to ${label}`,
    value,
    unit: 'ms',
    atMost,
  });
  return [
    figure('proposal, median', percentile(proposals, 50)),
    figure('proposal, p99', percentile(proposals, 99), targets.p99),
    figure('proposal, worst', percentile(proposals, 100), targets.worst),
    figure('automatic score, median', percentile(scores, 50)),
    figure('automatic score, p99', percentile(scores, 99)),
  ];
}
