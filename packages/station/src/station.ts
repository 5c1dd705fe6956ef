/** Runs one game's controls between its devices and a table. The controls may be someone's own code. */
import type { Text } from '@tablelit/core';
import { dimmed, type Device, type Tone } from '@tablelit/devices';
import { defaultSettings, fail, type Answer, type BoardState, type Controls } from '@tablelit/protocol';
import type { HardwareStatus, Input, Intent, Output, Panel, Play, Sender, StoredJson, Tool } from '@tablelit/protocol';
import { createGauge, log, randomId, type Stop } from '@tablelit/runtime';
import { createHardware } from './hardware.ts';

export interface StationOptions {
  readonly table: Play;
  readonly controls: Controls;
  /** Where the controls keep what they learn. Without it, that is forgotten at each start. */
  readonly storage?: StoredJson;
}

export interface Station extends Tool {
  /** The kind of game that it plays. */
  readonly game: string;
  /** The device gets the present frame at once. Detaching it ends its presses without a click. */
  attach(device: Device): Stop;
  /** Hands a message to the devices that are simulated. */
  simulate(message: unknown): void;
  /** While a linked board is away, the lights dip every other second. */
  setAway(away: boolean): void;
  /** Calls the listener with the present statuses, and then with each change. */
  watchHardware(listener: (statuses: readonly HardwareStatus[]) => void): Stop;
  /** Detaches every device. Closing them is up to whoever opened them. */
  close(): void;
}

/** Whoever can touch the board may play any of its seats. */
const BOARD: Sender = { name: 'board', seats: 'host', isBoard: true };
const DIP = 0.15;
const DIP_MS = 1000;
/** Controls that meet every answer with another intent would leave the process no time for anything else. */
const MOST_RETRIES = 100;

export async function openStation({ table, controls, storage }: StationOptions): Promise<Station> {
  let situation: BoardState = { id: null, settings: defaultSettings };
  let ui = controls.initial;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [running, isAway, retries] = [false, false, 0];

  const hardware = createHardware(step);
  const panels = createGauge<Panel>({ gameId: null });
  const boardGame = await table.watchBoard(controls.game, (latest) => {
    situation = latest;
    step({ type: 'look' });
  });
  running = true;
  const memory = storage?.read();
  step(memory === undefined ? { type: 'look' } : { type: 'recall', memory });

  /** A step that fails changes nothing, and the next input is tried as usual. */
  function step(input: Input): Text | undefined {
    if (!running) return undefined;
    try {
      const now = performance.now();
      const output = checked(controls.step(ui, input, situation, now));
      retries = input.type === 'answer' ? retries + output.intents.length : 0;
      if (retries > MOST_RETRIES) throw new Error('step meets every answer with another intent');
      apply(output, now);
      return output.refusal;
    } catch (error) {
      // Pages learn from the panel which game is on the board.
      if (panels.get().gameId !== situation.id) panels.send({ gameId: situation.id });
      return hardware.failControls(controls.game, error);
    }
  }

  function apply(output: Output<unknown>, now: number): void {
    const dips = isAway && output.frame.length > 0;
    const wakeAt = Math.min(output.wakeAt ?? Infinity, dips ? now + DIP_MS - (now % DIP_MS) : Infinity);
    ui = output.ui;
    clearTimeout(timer);
    // With no device there is nobody to animate for.
    if (wakeAt < Infinity && !hardware.isEmpty()) {
      timer = setTimeout(step, Math.ceil(wakeAt - performance.now()), { type: 'look' });
    }
    hardware.expectDice(output.diceDue ?? 0);
    for (const intent of output.intents) void carryOut(intent, situation.id);
    const brightness = situation.settings.brightness * (dips && now % (2 * DIP_MS) < DIP_MS ? DIP : 1);
    // The table's answer is about to change the picture, and the wire should be free for that frame.
    if (output.intents.every(({ type }) => type === 'keep')) hardware.show(dimmed(output.frame, brightness));
    if (output.tones.length > 0 && !situation.settings.mute) hardware.play(output.tones);
    panels.send(output.panel);
  }

  async function carryOut(intent: Intent, id: string | null): Promise<void> {
    const answer = await ask(intent, id).catch((error: unknown) => {
      log.error('The table failed.', error);
      return fail('internal', 'station.failed');
    });
    if (answer.ok && intent.type === 'keep' && !intent.answered) return;
    step(answer.ok ? { type: 'answer' } : { type: 'answer', refusal: answer });
  }

  async function ask(intent: Intent, id: string | null): Promise<Answer<object>> {
    if (intent.type === 'keep') return storage?.write(intent.memory) ?? { ok: true };
    if (intent.type === 'command') {
      return table.submit(id ?? '', { id: randomId(12), revision: intent.revision, ...intent.change }, BOARD);
    }
    const created = await table.create({ game: controls.game, options: intent.options, onBoard: true, after: 'board' });
    await boardGame.settled();
    return created;
  }

  return {
    game: controls.game,
    attach(device) {
      const detach = hardware.attach(device);
      step({ type: 'look' });
      return detach;
    },
    send: (message, seats) => step({ type: 'message', message, seats }),
    simulate: (message) => hardware.simulate(message),
    setAway(away) {
      isAway = away;
      step({ type: 'look' });
    },
    panel: panels.get,
    watchPanel: panels.watch,
    watchHardware: hardware.watch,
    close() {
      running = false;
      clearTimeout(timer);
      boardGame.stop();
      hardware.clear();
    },
  };
}

const INTENTS: readonly unknown[] = ['command', 'newGame', 'keep'] satisfies Intent['type'][];

/** Types do not bind a game that is written in JavaScript. */
function checked(output: Output<unknown>): Output<unknown> {
  if (output instanceof Promise) output.catch(() => undefined);
  const { intents, frame, tones, panel, wakeAt } = Object(output) as Partial<Output<unknown>>;
  const isValid = {
    intents: Array.isArray(intents) && intents.every((intent?: Intent) => INTENTS.includes(intent?.type)),
    frame: Array.isArray(frame) && frame.every(Number.isFinite),
    tones: Array.isArray(tones) && tones.every((tone?: Tone) => [tone?.hz, tone?.ms].every(Number.isFinite)),
    panel: panel?.gameId === null || typeof panel?.gameId === 'string',
    wakeAt: wakeAt === null || (typeof wakeAt === 'number' && !Number.isNaN(wakeAt)),
    ui: 'ui' in Object(output),
  };
  const wrong = Object.entries(isValid).find(([, isRight]) => !isRight);
  if (wrong) throw new Error(`step returned no valid "${wrong[0]}"`);
  return output;
}
