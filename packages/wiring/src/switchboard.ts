/** Stands between a game, which knows places, and a bare device, which knows only its pins and its chain of LEDs. */
import { formatText, type Phrase, type Text, type Values } from '@tablelit/core';
import type { Device, DeviceStatus, Frame, Rgb, SwitchChange } from '@tablelit/devices';
import { english, say } from '@tablelit/messages';
import { createChannel, createGauge } from '@tablelit/runtime';

export interface Patch {
  /** For each of the game's switches, the device's id. */
  readonly switches: Readonly<Record<string, string>>;
  /** For each light of the game's frames, its LEDs. */
  readonly leds: readonly (readonly number[])[];
  readonly ledCount: number;
}

export interface Switchboard {
  /** The device as the game sees it. */
  readonly patched: Device;
  /** The device as it is, for learning a patch. It is dead unless diverted to. */
  readonly bare: Device;
  divert(toBare: boolean): void;
  repatch(patch: Patch): void;
}

const DIVERTED: DeviceStatus = { state: 'ready', isLent: true, ...say('wizard.has-board') };

export function createSwitchboard(device: Device, first: Patch): Switchboard {
  const sides = { patched: createChannel<SwitchChange>(), bare: createChannel<SwitchChange>() };
  const frames: Record<keyof typeof sides, Frame> = { patched: [], bare: [] };
  /** By the device's id: the id that each press was passed on as. */
  const held = new Map<string, string>();
  let patch = first;
  let live: keyof typeof sides = 'patched';

  let status: DeviceStatus | undefined;
  const health = createGauge<DeviceStatus | undefined>(undefined);

  function report(): void {
    if (live === 'bare' && status?.state === 'ready') return health.send(DIVERTED);
    const named = status && withNames(status);
    health.send(named && { ...named, message: formatText(english, named) });
  }

  /** A status lists faulty switches by their ids, which a maker may never have seen. Its sentences may be nested. */
  function withNames<Said extends Partial<Phrase>>(said: Said): Said {
    if (!said.values) return said;
    const values = Object.entries(said.values).map(([slot, value]): [string, Values[string]] => {
      if (Array.isArray(value)) return [slot, slot === 'switches' ? value.map(withName) : value];
      return [slot, typeof value === 'object' ? withNames(value as Phrase) : value];
    });
    return { ...said, values: Object.fromEntries(values) };
  }

  function withName(id: string): Text {
    const name = nameOf(id);
    return name === undefined ? id : say('wizard.named-switch', { id, name });
  }

  function nameOf(id: string): string | undefined {
    return Object.keys(patch.switches).find((name) => patch.switches[name] === id);
  }

  function redraw(): void {
    if (live === 'bare') return device.lights?.show(frames.bare);
    const chain = new Array<Rgb>(patch.ledCount).fill(0);
    for (const [light, color] of frames.patched.entries())
      for (const led of patch.leds[light] ?? []) chain[led] = color;
    device.lights?.show(chain);
  }

  /** A press does not carry over to another side or patch. */
  function rewire(change: () => void): void {
    const ids = [...held.values()];
    held.clear();
    for (const id of ids) sides[live].send({ id, state: 'lost' });
    change();
    redraw();
    report();
  }

  device.switches?.watch(({ id: own, state }) => {
    const id = state !== 'down' ? held.get(own) : live === 'bare' ? own : nameOf(own);
    if (id === undefined) return;
    if (state === 'down') held.set(own, id);
    else held.delete(own);
    sides[live].send({ id, state });
  });

  device.health?.watch((latest) => {
    status = latest;
    report();
  });

  const sideOf = (side: keyof typeof sides): Device => ({
    name: device.name,
    label: device.label,
    switches: sides[side],
    lights: {
      show(frame) {
        frames[side] = frame;
        if (side === live) redraw();
      },
    },
  });

  return {
    patched: {
      ...sideOf('patched'),
      health: { watch: (listener) => health.watch((latest) => latest && listener(latest)) },
    },
    bare: sideOf('bare'),
    divert(toBare) {
      if (toBare !== (live === 'bare')) rewire(() => (live = toBare ? 'bare' : 'patched'));
    },
    repatch: (next) => rewire(() => (patch = next)),
  };
}
