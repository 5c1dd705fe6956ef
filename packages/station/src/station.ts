import { BLACK, mix } from '@tablelit/controls';
import type { Text } from '@tablelit/core';
import { DEFAULT_LEVELS, type Device, type Frame } from '@tablelit/devices';
import type { Admin, Answer, Controls, HardwareStatus, Input, Intent, NoGame, Play } from '@tablelit/protocol';
import type { Sender, Snapshot, StoredJson, Tool } from '@tablelit/protocol';
import { createGauge, log, randomId, type Stop } from '@tablelit/runtime';
import { createRack } from './rack.ts';

export interface StationOptions {
  readonly table: Play & Pick<Admin, 'settings'>;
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

/** Runs one game's controls between its devices and a table. */
export async function openStation({ table, controls, storage }: StationOptions): Promise<Station> {
  let situation: Snapshot | NoGame = { id: null, settings: await table.settings() };
  let ui = controls.initial;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let running = false;
  let isAway = false;

  const rack = createRack(step);
  const boardGame = await table.watchBoard(controls.game, (latest) => {
    situation = latest;
    step({ type: 'look' });
  });
  const panels = createGauge(controls.step(ui, { type: 'look' }, situation, performance.now()).panel);
  running = true;
  const memory = storage?.read();
  step(memory === undefined ? { type: 'look' } : { type: 'recall', memory });

  function step(input: Input): Text | undefined {
    if (!running) return undefined;
    const now = performance.now();
    const output = controls.step(ui, input, situation, now);
    const dips = isAway && output.frame.length > 0;
    const wakeAt = Math.min(output.wakeAt ?? Infinity, dips ? now + DIP_MS - (now % DIP_MS) : Infinity);
    ui = output.ui;
    clearTimeout(timer);
    // With no device there is nobody to animate for.
    if (wakeAt < Infinity && !rack.isEmpty()) {
      timer = setTimeout(step, Math.ceil(wakeAt - performance.now()), { type: 'look' });
    }
    rack.expectDice(output.diceDue ?? 0);
    for (const intent of output.intents) void carryOut(intent, situation.id);
    const brightness = situation.settings.brightness * (dips && now % (2 * DIP_MS) < DIP_MS ? DIP : 1);
    // The table's answer is about to change the picture, and the wire should be free for that frame.
    if (output.intents.every(({ type }) => type === 'keep')) rack.show(dimmed(output.frame, brightness));
    if (output.tones.length > 0 && !situation.settings.mute) rack.play(output.tones);
    panels.send(output.panel);
    return output.refusal;
  }

  async function carryOut(intent: Intent, id: string | null): Promise<void> {
    const answer = await ask(intent, id).catch((error: unknown) => {
      log.error('The table failed.', error);
      return { ok: false, code: 'failed', message: 'The table could not do that. Try again.' } as const;
    });
    if (answer.ok && intent.type === 'keep' && !intent.answered) return;
    step(answer.ok ? { type: 'answer' } : { type: 'answer', refusal: answer });
  }

  async function ask(intent: Intent, id: string | null): Promise<Answer<object>> {
    if (intent.type === 'keep') return storage?.write(intent.memory) ?? { ok: true };
    if (intent.type === 'command') {
      return table.submit(id ?? '', { id: randomId(12), revision: intent.revision, ...intent.change }, BOARD);
    }
    const created = await table.create({ game: controls.game, options: intent.options, onBoard: true });
    await boardGame.settled();
    return created;
  }

  return {
    game: controls.game,
    attach(device) {
      const detach = rack.attach(device);
      step({ type: 'look' });
      return detach;
    },
    send: (message, seats) => step({ type: 'message', message, seats }),
    simulate: (message) => rack.simulate(message),
    setAway(away) {
      isAway = away;
      step({ type: 'look' });
    },
    panel: panels.get,
    watchPanel: panels.watch,
    watchHardware: rack.watchHardware,
    close() {
      running = false;
      clearTimeout(timer);
      boardGame.stop();
      rack.clear();
    },
  };
}

/** Brightness is a share of the light given off, so that colours stay apart at the dim end. */
function dimmed(frame: Frame, brightness: number): Frame {
  const share = brightness ** (1 / DEFAULT_LEVELS.gamma);
  return brightness === 1 ? frame : frame.map((color) => mix(BLACK, color, share));
}
