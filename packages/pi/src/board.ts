/** Opens a Pi's switches and strips as one device, and releases them however the process ends. */
import {
  named,
  ready,
  statusOf,
  waiting,
  type DeviceWith,
  type KeyedStatus,
  type SwitchChange,
} from '@tablelit/devices';
import { createChannel, createGauge, type Stop } from '@tablelit/runtime';
import { faultsOf, piHardware, switchesOf, type PiHardware, type PiHardwareInput } from './hardware.ts';
import { openChain } from './lights/chain.ts';
import { startScanning } from './switches/thread.ts';

export interface PiBoard extends DeviceWith<'lights' | 'switches' | 'health'> {
  /** Turns the lights off, and releases the pins. */
  close(): Promise<void>;
}

const STARTING = waiting('pi.starting');

/** Returns at once. Only a wrong description throws: all else is a status. */
export function openPiBoard(input: PiHardwareInput): PiBoard {
  const hardware = parseHardware(input);
  const switches = createChannel<SwitchChange>();
  const hasSwitches = switchesOf(hardware).length > 0;
  // The switches come first, and then each strip.
  const parts = [hasSwitches ? STARTING : undefined, ...hardware.strips.map(() => STARTING)];
  const overall = () => combine(parts.filter((part) => part !== undefined));
  const health = createGauge(overall());
  let closing: Promise<void> | undefined;

  function report(part: number, status: KeyedStatus): void {
    parts[part] = status;
    if (!closing) health.send(overall());
  }

  const scanning = hasSwitches ? startScanning(hardware, switches.send, (status) => report(0, status)) : undefined;
  const chain = openChain(hardware, (strip, status) => report(1 + strip, status));
  const forgetExit = atExit(() => {
    chain.closeNow();
    scanning?.closeNow();
  });

  return {
    ...named('device.name.pi'),
    health: { watch: health.watch },
    switches: { watch: switches.watch },
    lights: { show: chain.show },
    close: () => (closing ??= Promise.all([chain.close(), scanning?.close()]).then(forgetExit)),
  };
}

/** One status for the switches and all the strips. */
function combine(parts: readonly KeyedStatus[]): KeyedStatus {
  if (parts.length === 0) return ready('pi.empty');
  if (parts.some(({ state }) => state === 'waiting')) return STARTING;
  const distinct = [...new Map(parts.map((part) => [part.message, part])).values()];
  const all = (wanted: KeyedStatus['state']) => parts.every(({ state }) => state === wanted);
  return statusOf(all('ready') ? 'ready' : all('failed') ? 'failed' : 'limited', distinct);
}

function parseHardware(input: PiHardwareInput): PiHardware {
  const { data, error } = piHardware.safeParse(input);
  const faults = data ? faultsOf(data) : error.issues;
  if (data && faults.length === 0) return data;
  const lines = faults.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
  throw new TypeError(`The Pi's hardware is described wrongly. ${lines.join(' ')}`);
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const exits = createChannel<undefined>();
const onExit = () => exits.send(undefined);

/** Calls the listener as the process ends, even by a signal that nobody handles, which fires no `exit` event. */
function atExit(listener: () => void): Stop {
  if (!exits.isWatched()) {
    process.on('exit', onExit);
    // Ours goes first, so that a program's `once` listener is still there to be counted.
    for (const signal of SIGNALS) process.prependListener(signal, onSignal);
  }
  const stop = exits.watch(listener);
  return () => {
    stop();
    if (!exits.isWatched()) unhook();
  };
}

function unhook(): void {
  process.off('exit', onExit);
  for (const signal of SIGNALS) process.off(signal, onSignal);
}

function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  onExit();
  unhook();
  process.kill(process.pid, signal);
}
