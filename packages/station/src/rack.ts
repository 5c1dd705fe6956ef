/** A station's devices, seen as one. */
import type { Device, Frame, SwitchChange, Tone } from '@tablelit/devices';
import type { HardwareStatus, Input } from '@tablelit/protocol';
import { createGauge, type Stop } from '@tablelit/runtime';

export interface Rack {
  attach(device: Device): Stop;
  isEmpty(): boolean;
  /** Reaches only the devices that do not show this frame yet. */
  show(frame: Frame): void;
  play(tones: readonly Tone[]): void;
  /** Reaches only the devices that expect another number. */
  expectDice(count: number): void;
  simulate(message: unknown): void;
  readonly watchHardware: (listener: (statuses: readonly HardwareStatus[]) => void) => Stop;
  clear(): void;
}

interface Slot {
  readonly device: Device;
  readonly held: Set<string>;
  readonly stops: (Stop | undefined)[];
  shown?: Frame;
  diceDue?: number;
  status?: HardwareStatus;
}

export function createRack(onInput: (input: Input) => void): Rack {
  const slots = new Set<Slot>();
  const hardware = createGauge<readonly HardwareStatus[]>([]);
  const report = () => hardware.send([...slots].flatMap((slot) => slot.status ?? []));
  const isHeld = (id: string) => [...slots].some((slot) => slot.held.has(id));

  /** A switch that two devices have is down for as long as either holds it. */
  function relay({ held }: Slot, change: SwitchChange): void {
    const wasHeld = isHeld(change.id);
    if (change.state === 'down') held.add(change.id);
    else held.delete(change.id);
    if (isHeld(change.id) !== wasHeld) onInput({ type: 'switch', ...change });
  }

  function detach(slot: Slot): void {
    for (const stop of slot.stops.splice(0)) stop?.();
    for (const id of slot.held) relay(slot, { id, state: 'lost' });
    if (slots.delete(slot)) slot.device.dice?.expect(0);
    report();
  }

  return {
    attach(device) {
      const slot: Slot = { device, held: new Set(), stops: [] };
      slots.add(slot);
      slot.stops.push(
        device.switches?.watch((change) => relay(slot, change)),
        device.beacons?.watch((readings) => onInput({ type: 'readings', readings })),
        device.dice?.watch((roll) => onInput({ type: 'roll', roll })),
        device.health?.watch((status) => {
          const simulated = device.simulator !== undefined;
          slot.status = { name: device.name, simulated, ...(device.dice && { readsDice: true }), ...status };
          report();
        }),
      );
      return () => detach(slot);
    },
    isEmpty: () => slots.size === 0,
    show(frame) {
      for (const slot of slots) {
        const { shown } = slot;
        if (shown?.length === frame.length && shown.every((color, led) => color === frame[led])) continue;
        slot.shown = frame;
        slot.device.lights?.show(frame);
      }
    },
    play: (tones) => slots.forEach(({ device }) => device.buzzer?.play(tones)),
    expectDice(count) {
      for (const slot of slots) {
        if (slot.diceDue === count) continue;
        slot.diceDue = count;
        slot.device.dice?.expect(count);
      }
    },
    simulate: (message) => slots.forEach(({ device }) => device.simulator?.play(message)),
    watchHardware: hardware.watch,
    clear: () => slots.forEach(detach),
  };
}
