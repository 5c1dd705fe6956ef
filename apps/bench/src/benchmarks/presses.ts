import { catanLayout, catanPegs, createCatanControls } from '@tablelit/controls';
import { catan, createRandom, type CatanAction, type CatanTypes, type Random } from '@tablelit/core';
import { CLOSED, createDebouncer, OPEN } from '@tablelit/pi';
import { defaultSettings, type Input, type Snapshot } from '@tablelit/protocol';
import type { Benchmark } from '../benchmark.ts';

const PRESSES = 100_000;
const BOUNCE_MS = 10;
/** The most that a scan and a late wake-up add to the pause between two samples. */
const LATE_MS = 2;

/** An empty board with no checks, on which every gesture means something. */
const view = catan.view(catan.setup({ players: 2, first: 0, mode: 'tabletop', rules: { checks: false } }));
const snapshot: Snapshot<CatanTypes> = {
  ...{
    id: 'game',
    game: 'catan',
    revision: 0,
    length: 0,
    seat: null,
    view,
    actions: [],
    cause: 'start',
    events: [],
    log: [],
  },
  ...{ undoBy: null, result: null, players: [], settings: defaultSettings },
};
const { corners, edges, tiles, switches } = catanPegs.pegsOf(view.board);

interface Press {
  /** For each switch, the times at which its contact changes, starting with a close. */
  readonly fingers: ReadonlyMap<number, readonly number[]>;
  readonly means: CatanAction | undefined;
}

/** Fingers land up to 150 ms apart, are all down together for 25 to 200 ms, and lift up to 150 ms apart. */
function makePress(start: number, random: Random): Press {
  const any = (items: readonly string[]) => items[Math.floor(random() * items.length)] as string;
  const [corner, edge, tile] = [any(corners), any(edges), any(tiles)];
  const stranger = any(corners.filter((other) => other !== corner && !catanLayout.touches(corner, other)));
  const kinds: readonly (readonly [readonly string[], CatanAction?])[] = [
    [[corner], { type: 'buildSettlement', seat: 0, at: corner }],
    [catanLayout.endsOf(edge), { type: 'buildRoad', seat: 0, at: edge }],
    [[tile], { type: 'moveRobber', seat: 0, to: tile }],
    [['endTurn'], { type: 'endTurn', seat: 0 }],
    [[corner, stranger]],
  ];
  const [ids = [], means] = kinds[Math.floor(random() * kinds.length)] ?? [];

  const bouncing = (at: number) => {
    const length = BOUNCE_MS * Math.min(1, 1.25 * random());
    const flips = Array.from({ length: 2 * Math.floor(5 * random()) + 1 }, () => at + length * random());
    return [at, ...flips.sort((a, b) => a - b), at + length];
  };
  const spread = () => (ids.length > 1 ? 150 * random() ** 2 : 0);
  const landings = ids.map(() => start + spread());
  const together = Math.max(...landings) + 25 + 175 * random();
  const fingers = ids.map(
    (id, finger) =>
      [switches.indexOf(id), [...bouncing(landings[finger] ?? 0), ...bouncing(together + spread())]] as const,
  );
  return { fingers: new Map(fingers), means };
}

function run(): Record<'missed' | 'doubled' | 'misread' | 'chords', number> {
  const random = createRandom(1);
  const debouncer = createDebouncer(switches);
  const controls = createCatanControls('standard');
  const levels = new Uint8Array(switches.length);
  const tally = { missed: 0, doubled: 0, misread: 0, chords: 0 };
  let [ui, now, wakeAt] = [controls.initial, 0, Infinity];
  let heard: string[] = [];

  function step(input: Input): void {
    const output = controls.step(ui, input, snapshot, now);
    [ui, wakeAt] = [output.ui, output.wakeAt ?? Infinity];
    for (const intent of output.intents) {
      heard.push(JSON.stringify('change' in intent && intent.change));
      step({ type: 'answer' });
    }
  }

  debouncer.sample(levels, now);
  for (let count = 0; count < PRESSES; count++) {
    const { fingers, means } = makePress(now, random);
    const end = Math.max(...[...fingers.values()].flat()) + 25 + 50 * random();
    for (heard = []; now < end; now += debouncer.pause() + LATE_MS * random()) {
      for (const [index, flips] of fingers) levels[index] = flips.filter((at) => at <= now).length % 2 ? CLOSED : OPEN;
      if (now >= wakeAt) step({ type: 'look' });
      for (const change of debouncer.sample(levels, now)) step({ type: 'switch', ...change });
    }
    const right = heard.filter((change) => means && change === JSON.stringify({ action: means })).length;
    tally.missed += Number(means !== undefined && right === 0);
    tally.doubled += Number(right > 1);
    tally.misread += heard.length - right;
    tally.chords += Number(fingers.size > 1);
  }
  return tally;
}

export const presses: Benchmark = {
  name: 'presses',
  summary: `${PRESSES} presses with up to ${BOUNCE_MS} ms of bounce, from pin levels through the debounce to actions`,
  programs: [],
  run() {
    const { missed, doubled, misread, chords } = run();
    return Promise.resolve([
      { label: 'Missed', value: missed, atMost: 0 },
      { label: 'Doubled', value: doubled, atMost: 0 },
      { label: 'Misread', value: misread, atMost: 0 },
      { label: 'Chords among them', value: chords },
    ]);
  },
};
