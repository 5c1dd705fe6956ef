/** A process with the real table, station, controls and adapter, which notes when presses and frames pass. */
import { ludoControls } from '@tablelit/controls';
import type { LudoTypes, Seat } from '@tablelit/core';
import type { Frame } from '@tablelit/devices';
import { openFirmataBoard } from '@tablelit/firmata';
import type { Answer, Controls, Settings } from '@tablelit/protocol';
import { openTable } from '@tablelit/sqlite';
import { openStation } from '@tablelit/station';
import { systemTime, waitFor } from '../shared/time.ts';

export type Question =
  | { readonly type: 'start'; readonly seats: readonly Seat[]; readonly settings: Partial<Settings> }
  | { readonly type: 'look' }
  | { readonly type: 'trace' };

/** A press that sent the table a command. Times are system time. */
export interface TracedPress {
  /** The adapter's switch event, or the firing of a long press. */
  readonly at: number;
  /** What the adapter was given last before the commit. */
  frameBefore: Frame;
  /** The frames drawn from the committed revision. */
  readonly frames: { readonly at: number; readonly frame: Frame }[];
}

/** Frames beyond these would only fill the heap that is being timed. */
const KEPT_FRAMES = 16;

const [file = '', path = ''] = process.argv.slice(2);
const table = openTable({ file });
const board = openFirmataBoard({ path });
const trace: TracedPress[] = [];
let awaited: { readonly gameId: string | null; readonly revision: number; readonly press: TracedPress } | undefined;
let latest: Frame = [];
let gameId = '';
let switchedAt = 0;
let isReady = false;

const controls: Controls<typeof ludoControls.initial, LudoTypes> = {
  ...ludoControls,
  step(ui, input, situation, now) {
    const output = ludoControls.step(ui, input, situation, now);
    const { frame, intents } = output;
    const [intent] = intents;
    if (intent?.type === 'command') {
      // The station shows no frame that comes with an intent, so the board keeps the one before.
      const press = { at: input.type === 'switch' ? switchedAt : systemTime(now), frameBefore: latest, frames: [] };
      awaited = { gameId: situation.id, revision: intent.revision + 1, press };
      trace.push(press);
      return output;
    }
    latest = frame;
    if (situation.id !== null && situation.id === awaited?.gameId) {
      const { press, revision } = awaited;
      if (situation.revision < revision) press.frameBefore = frame;
      else if (press.frames.length < KEPT_FRAMES) press.frames.push({ at: systemTime(now), frame });
    }
    return output;
  },
};

function accepted<Value>(answer: Answer<Value>): Value {
  if (!answer.ok) throw new Error(answer.message);
  return answer;
}

async function answer(question: Question): Promise<object> {
  if (question.type === 'trace') return trace;
  if (question.type === 'start') {
    accepted(await table.configure(question.settings));
    gameId = accepted(await table.create({ game: 'ludo', options: { seats: question.seats } })).id;
  }
  return accepted(await table.snapshot(gameId, [])).snapshot;
}

// Ahead of the station's listener, so that all of the station's work is timed.
board.switches.watch(() => (switchedAt = systemTime()));
board.health.watch(({ state }) => (isReady = state === 'ready'));
(await openStation({ table, controls })).attach(board);
await waitFor('the board to connect', () => isReady);

process.on('message', (question: Question) => void answer(question).then((reply) => process.send?.(reply)));
process.on('disconnect', () => process.exit());
process.send?.('ready');
