/** A station's devices, seen as one. Any of them may be someone's own code, so none can harm the rest. */
import type { Worded } from '@tablelit/core';
import {
  deviceText,
  type Device,
  type DeviceStatus,
  type Frame,
  type SwitchChange,
  type Tone,
} from '@tablelit/devices';
import { say } from '@tablelit/messages';
import type { HardwareStatus, Input } from '@tablelit/protocol';
import { createGauge, log, reasonOf, type Stop } from '@tablelit/runtime';

export interface Hardware {
  attach(device: Device): Stop;
  isEmpty(): boolean;
  /** Reaches only the devices that do not show this frame yet. */
  show(frame: Frame): void;
  play(tones: readonly Tone[]): void;
  /** Reaches only the devices that expect another number. */
  expectDice(count: number): void;
  simulate(message: unknown): void;
  /** Lists the game's controls among the statuses, as failed. */
  failControls(game: string, error: unknown): Worded;
  readonly watch: (listener: (statuses: readonly HardwareStatus[]) => void) => Stop;
  clear(): void;
}

interface Slot {
  readonly device: Device;
  readonly held: Set<string>;
  readonly stops: unknown[];
  shown?: Frame;
  diceDue?: number;
  status?: DeviceStatus;
  /** Its first fault, which stays in sight whatever it says of its own health. */
  fault?: DeviceStatus;
}

function logFault(text: Worded, error: unknown): DeviceStatus {
  log.error(text.message, error);
  return { state: 'failed', ...text };
}

export function createHardware(onInput: (input: Input) => void): Hardware {
  const slots = new Set<Slot>();
  const statuses = createGauge<readonly HardwareStatus[]>([]);
  let controls: HardwareStatus | undefined;
  const isHeld = (id: string) => [...slots].some((slot) => slot.held.has(id));

  function report(): void {
    const devices = [...slots].flatMap(({ device: { name, label, simulator, dice }, fault, status = fault }) =>
      status
        ? {
            name,
            ...(label && { label }),
            simulated: simulator !== undefined,
            ...(dice && { readsDice: true as const }),
            ...(fault ?? status),
          }
        : [],
    );
    statuses.send(controls ? [controls, ...devices] : devices);
  }

  /** Runs a device's code, or ours on what it sent. The device is still used after a fault, which may pass. */
  function guard(slot: Slot, work: (device: Device) => unknown): unknown {
    function onError(error: unknown): void {
      slot.fault ??= logFault(
        say('station.device-failed', { name: deviceText(slot.device), reason: reasonOf(error) }),
        error,
      );
      report();
    }
    try {
      const result = work(slot.device);
      return result instanceof Promise ? result.catch(onError) : result;
    } catch (error) {
      onError(error);
      return undefined;
    }
  }

  /** A switch that two devices have is down for as long as either holds it. */
  function relay({ held }: Slot, change: SwitchChange): void {
    const wasHeld = isHeld(change.id);
    if (change.state === 'down') held.add(change.id);
    else held.delete(change.id);
    if (isHeld(change.id) !== wasHeld) onInput({ type: 'switch', ...change });
  }

  function detach(slot: Slot): void {
    for (const stop of slot.stops.splice(0)) if (typeof stop === 'function') guard(slot, () => (stop as Stop)());
    for (const id of slot.held) relay(slot, { id, state: 'lost' });
    if (slots.delete(slot)) guard(slot, ({ dice }) => dice?.expect(0));
    report();
  }

  return {
    attach(device) {
      const slot: Slot = { device, held: new Set(), stops: [] };
      slots.add(slot);
      function listen<Value>(
        part: { watch(to: (value: Value) => void): Stop } | undefined,
        use: (value: Value) => void,
      ) {
        slot.stops.push(guard(slot, () => part?.watch((value) => void guard(slot, () => use(value)))));
      }
      listen(device.switches, (change) => relay(slot, change));
      listen(device.beacons, (readings) => onInput({ type: 'readings', readings }));
      listen(device.dice, (roll) => onInput({ type: 'roll', roll }));
      listen(device.health, (status) => {
        slot.status = status;
        report();
      });
      return () => detach(slot);
    },
    isEmpty: () => slots.size === 0,
    show(frame) {
      for (const slot of slots) {
        const { shown } = slot;
        if (shown?.length === frame.length && shown.every((color, led) => color === frame[led])) continue;
        slot.shown = frame;
        guard(slot, ({ lights }) => lights?.show(frame));
      }
    },
    play: (tones) => slots.forEach((slot) => guard(slot, ({ buzzer }) => buzzer?.play(tones))),
    expectDice(count) {
      for (const slot of slots) {
        if (slot.diceDue === count) continue;
        slot.diceDue = count;
        guard(slot, ({ dice }) => dice?.expect(count));
      }
    },
    simulate: (message) => slots.forEach((slot) => guard(slot, ({ simulator }) => simulator?.play(message))),
    failControls(game, error) {
      const text = say('station.controls-failed', { game, reason: reasonOf(error) });
      controls ??= { name: game, simulated: false, ...logFault(text, error) };
      report();
      return text;
    },
    watch: statuses.watch,
    clear: () => slots.forEach(detach),
  };
}
