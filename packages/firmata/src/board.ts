/** Opens a serial board as a device, and keeps searching for it whenever it is away. */
import { failed, named, noPermission, portFaultOf, shortReason, statusOf, waiting } from '@tablelit/devices';
import type { DeviceStatus, DeviceWith, Frame, KeyedStatus, ScriptLine, SwitchChange } from '@tablelit/devices';
import { createChannel, createGauge, sleep, type Stop } from '@tablelit/runtime';
import { DEBOUNCE_MS } from './buttons.ts';
import { startConnection, type Connection, type Loss } from './connection.ts';
import { listLikelyPorts, type Driver } from './driver.ts';
import { loadLibraries, type Libraries } from './libraries.ts';
import { handshake, openPort, type FoundBoard, type Port } from './port.ts';
import { firmataWiring, type Wiring, type WiringInput } from './wiring.ts';

export interface FirmataOptions extends WiringInput {
  /** A serial port, or `'auto'` for whichever USB serial port answers. */
  readonly path: string;
}

export interface FirmataBoard extends DeviceWith<'lights' | 'switches' | 'buzzer' | 'health'> {
  /** Calls the listener for each connection to firmware that also plays by itself, the present one included. */
  watchScript(listener: (line: ScriptLine) => void): Stop;
  /** Turns the lights and the buzzer off, and closes the port. */
  close(): Promise<void>;
}

const BAUD_RATES = [921_600, 57_600] as const;

export function openWithDriver(options: FirmataOptions, loadDriver: () => Promise<Driver>): FirmataBoard {
  const { path, wiring } = parseOptions(options);
  const health = createGauge<DeviceStatus>(
    path === 'auto' ? waiting('serial.looking.auto') : waiting('serial.looking', { path }),
  );
  const switches = createChannel<SwitchChange>();
  const scripts = createChannel<ScriptLine>();
  const closer = new AbortController();
  const { signal } = closer;
  const report: Search['report'] = (status) => {
    if (!signal.aborted) health.send(status);
  };
  let frame: Frame = [];
  let connection: Connection | undefined;
  let closing: Promise<void> | undefined;

  async function serve([driver, libraries]: [Driver, Libraries]): Promise<void> {
    const baudRates: Search['baudRates'] = wiring.baudRate ? [wiring.baudRate] : BAUD_RATES;
    const search: Search = { driver, path, baudRates, report, signal };
    let loss: Loss | undefined;
    for (let board; (board = await findBoard(search, loss));) {
      if (signal.aborted) return board.port.close();
      connection = startConnection(board, { libraries, wiring, frame: () => frame, report, onSwitch: switches.send });
      if (connection.script) scripts.send(connection.script);
      loss = await connection.ended;
      connection = undefined;
      // A reset is over too soon to be worth a word.
      if (loss.cause === 'silent') report(waiting('serial.silent', { path: loss.port.path }));
      if (loss.cause === 'unplugged') report(waiting('serial.unplugged', { path: loss.port.path }));
    }
  }

  async function close(): Promise<void> {
    frame = [];
    closer.abort();
    await connection?.close();
    await serving;
    // johnny-five's debounce timers can't be cancelled, only outlived.
    await sleep(2 * DEBOUNCE_MS);
  }

  const serving = Promise.all([loadDriver(), loadLibraries(wiring)]).then(serve, (error: unknown) =>
    report(failed('serial.no-driver', { reason: shortReason(error) })),
  );

  return {
    ...named('device.name.serial'),
    health: { watch: health.watch },
    switches: { watch: switches.watch },
    lights: {
      show(next) {
        if (signal.aborted) return;
        // A copy, since it is encoded later and the caller may reuse its array.
        frame = [...next];
        connection?.redraw();
      },
    },
    buzzer: {
      play(tones) {
        if (!signal.aborted) connection?.play(tones);
      },
    },
    watchScript(listener) {
      if (connection?.script) listener(connection.script);
      return scripts.watch(listener);
    },
    close: () => (closing ??= close()),
  };
}

function parseOptions({ path, ...rest }: FirmataOptions): { path: string; wiring: Wiring } {
  if (typeof path !== 'string' || path.trim() === '') {
    throw new TypeError('The serial board needs a path: a port such as /dev/ttyUSB0, or "auto".');
  }
  const { data: wiring, error } = firmataWiring.safeParse(rest);
  if (wiring) return { path, wiring };
  const faults = error.issues.map((issue) => [issue.path.join('.'), issue.message].filter(Boolean).join(': '));
  throw new TypeError(`The serial board's options are wrong. ${faults.join(' ')}`);
}

interface Search {
  readonly driver: Driver;
  /** A port, or `auto`. */
  readonly path: string;
  readonly baudRates: readonly [number, ...number[]];
  readonly report: (status: DeviceStatus) => void;
  readonly signal: AbortSignal;
}

const RETRY_MS = 250;
/** Listing runs a program on Linux, so it is done less often. */
const RELIST_MS = 2000;
/** An Uno spends a second in its bootloader, and two more blinking its version. */
const BOOT_MS = 5000;

/** Tries every candidate port at once, until a board answers on one or the signal aborts. */
async function findBoard(search: Search, loss?: Loss): Promise<FoundBoard | undefined> {
  const { driver, path, baudRates, report } = search;
  const found = new AbortController();
  const probes = new Map<string, { port: Port; since: number; done: Promise<void> }>();
  let winner: FoundBoard | undefined;
  let lastMessage: string | undefined;

  function startProbe(port: Port): void {
    const done = handshake(port, baudRates).then(async (board) => {
      if (board && !winner) {
        winner = board;
        found.abort();
      } else {
        await port.close();
      }
      probes.delete(port.path);
    });
    probes.set(port.path, { port, since: performance.now(), done });
  }

  /** Sees that a port is being probed, and says what is known to be wrong with it. */
  async function inspect(candidate: string): Promise<KeyedStatus | 'absent' | 'undecided'> {
    const probe = probes.get(candidate);
    if (probe) {
      if (performance.now() - probe.since < BOOT_MS) return 'undecided';
      return probe.port === loss?.port ? waiting('serial.silent', { path: candidate }) : noAnswer(candidate, baudRates);
    }
    try {
      startProbe(await openPort(driver, candidate, baudRates[0]));
      return 'undecided';
    } catch (error) {
      return cannotOpen(candidate, error);
    }
  }

  async function inspectAll(): Promise<KeyedStatus | undefined> {
    const candidates = path === 'auto' ? await listLikelyPorts(driver) : [path];
    if (isOver()) return undefined;
    const findings = await Promise.all([...new Set(candidates)].sort().map(inspect));
    if (findings.includes('undecided')) return undefined;
    const faults = findings.filter((finding) => typeof finding === 'object');
    const state = faults.every((fault) => fault.state === 'failed') ? 'failed' : 'waiting';
    if (faults.length > 0) return statusOf(state, faults);
    if (loss) return waiting('serial.unplugged', { path: loss.port.path });
    return path === 'auto' ? waiting('serial.no-port.auto') : waiting('serial.no-port', { path });
  }

  const isOver = () => found.signal.aborted || search.signal.aborted;
  const giveUp = () => found.abort();
  search.signal.addEventListener('abort', giveUp);
  if (loss?.port.isOpen()) startProbe(loss.port);
  else await loss?.port.close();

  while (!isOver()) {
    const status = await inspectAll().catch((error: unknown) =>
      failed('serial.cannot-list', { reason: shortReason(error) }),
    );
    // A port that has just appeared is forbidden or busy for a moment, so a fault must be seen twice.
    if (status && status.message === lastMessage && !isOver()) report(status);
    lastMessage = status?.message;
    await sleep(path === 'auto' ? RELIST_MS : RETRY_MS, found.signal);
  }

  search.signal.removeEventListener('abort', giveUp);
  await Promise.all([...probes.values()].flatMap(({ port, done }) => [port.close(), done]));
  return winner;
}

function noAnswer(path: string, [baud, other]: Search['baudRates']): KeyedStatus {
  return other
    ? waiting('serial.no-answer.either', { path, baud, other })
    : waiting('serial.no-answer', { path, baud });
}

function cannotOpen(path: string, error: unknown): KeyedStatus | 'absent' {
  const fault = portFaultOf(error);
  if (fault === 'absent') return fault;
  if (fault === 'forbidden') return noPermission(path, 'dialout');
  if (fault === 'busy') return waiting('serial.busy', { path });
  return failed('serial.cannot-open', { path, reason: shortReason(error) });
}
