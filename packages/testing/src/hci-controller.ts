/** A Bluetooth controller at the wire: it answers HCI commands on a pty, and reports the adverts that it is given. */
import { openPty, type Pty } from './pty.ts';

export interface Advert {
  /** Twelve hex digits. */
  readonly address: string;
  readonly data: Uint8Array;
  /** A beacon that takes connections, unless this says otherwise. */
  readonly kind?: keyof typeof KINDS;
  readonly rssi?: number;
}

export interface ControllerOptions {
  /** A Bluetooth 5 controller, whose commands and reports are laid out differently. */
  readonly extended?: boolean;
}

export interface HciController {
  readonly path: string;
  /** As on the air, they are lost unless the host is scanning, and repeats are lost if it asked for a filter. */
  advertise(adverts: readonly Advert[]): void;
  isScanning(): boolean;
  /** The opcode of each command so far. */
  readonly commands: readonly number[];
  /** Sends any event to the host. */
  sendEvent(code: number, parameters: readonly number[]): void;
  /** Forgets that it was scanning and tells nobody, as after a dip in power. */
  brownOut(): void;
  /** A hung controller keeps its port, but neither answers nor reports. */
  setHung(isHung: boolean): void;
  plug(): Promise<void>;
  unplug(): Promise<void>;
}

/** Each kind's event type, in a legacy report and in an extended one. */
const KINDS = {
  connectable: { legacy: 0x00, extended: 0x13 },
  broadcast: { legacy: 0x03, extended: 0x10 },
  scanResponse: { legacy: 0x04, extended: 0x1b },
} as const;

const PACKET = { command: 0x01, event: 0x04 } as const;
const EVENT = { commandComplete: 0x0e, leMeta: 0x3e } as const;
const COMMAND = {
  reset: 0x0c03,
  readLeHostSupport: 0x0c6c,
  readVersion: 0x1001,
  readAddress: 0x1009,
  readLeBufferSize: 0x2002,
  readLeFeatures: 0x2003,
  setScanEnable: 0x200c,
  setExtendedScanEnable: 0x2042,
} as const;
const HEADER_BYTES = 4;

/** Starts plugged in at `path`. */
export async function openHciController(path: string, options: ControllerOptions = {}): Promise<HciController> {
  const { extended = false } = options;
  const results: Partial<Record<number, number[]>> = {
    [COMMAND.readLeHostSupport]: [1, 0],
    [COMMAND.readVersion]: [extended ? 9 : 6, 0, 0, extended ? 9 : 6, 0xff, 0xff, 0, 0],
    [COMMAND.readAddress]: [1, 0, 0, 0, 0, 2],
    [COMMAND.readLeBufferSize]: [27, 0, 4],
    [COMMAND.readLeFeatures]: [0, extended ? 0x10 : 0, 0, 0, 0, 0, 0, 0],
  };
  let pty: Pty | undefined;
  let unread = Buffer.alloc(0);
  let isHung = false;
  const commands: number[] = [];
  /** While it scans. With the duplicate filter on, `seen` holds whom it has reported. */
  let scan: { readonly seen: Set<string> | undefined } | undefined;

  function obey(opcode: number, [enable, filter]: Buffer): void {
    commands.push(opcode);
    if (opcode === COMMAND.reset) scan = undefined;
    if (opcode === (extended ? COMMAND.setExtendedScanEnable : COMMAND.setScanEnable)) {
      scan = enable ? { seen: filter ? new Set() : undefined } : undefined;
    }
    pty?.write(event(EVENT.commandComplete, [1, opcode & 0xff, opcode >> 8, 0, ...(results[opcode] ?? [])]));
  }

  function onData(bytes: Buffer): void {
    if (isHung) return;
    unread = Buffer.concat([unread, bytes]);
    while (unread.length >= HEADER_BYTES) {
      if (unread[0] !== PACKET.command) throw new Error(`The host sent ${unread.toString('hex')}: not a command.`);
      const end = HEADER_BYTES + unread.readUInt8(3);
      if (unread.length < end) return;
      obey(unread.readUInt16LE(1), unread.subarray(HEADER_BYTES, end));
      unread = unread.subarray(end);
    }
  }

  function passesFilter({ address, kind }: Advert): boolean {
    const key = `${address} ${kind}`;
    const isRepeat = scan?.seen?.has(key);
    scan?.seen?.add(key);
    return !isRepeat;
  }

  const controller: HciController = {
    path,
    advertise(adverts) {
      if (!scan || isHung) return;
      pty?.write(Buffer.concat(adverts.filter(passesFilter).map(extended ? extendedReport : legacyReport)));
    },
    isScanning: () => scan !== undefined,
    commands,
    sendEvent: (code, parameters) => pty?.write(event(code, parameters)),
    brownOut: () => void (scan = undefined),
    setHung: (next) => void (isHung = next),
    async plug() {
      unread = Buffer.alloc(0);
      pty ??= await openPty(path, onData);
    },
    async unplug() {
      const closing = pty?.close();
      pty = scan = undefined;
      await closing;
    },
  };
  await controller.plug();
  return controller;
}

function event(code: number, parameters: readonly number[]): Buffer {
  return Buffer.from([PACKET.event, code, parameters.length, ...parameters]);
}

function senderOf({ address }: Advert): number[] {
  const PUBLIC = 0;
  return [PUBLIC, ...Buffer.from(address, 'hex').reverse()];
}

function legacyReport(advert: Advert): Buffer {
  const { data, kind = 'connectable', rssi = -60 } = advert;
  return event(EVENT.leMeta, [0x02, 1, KINDS[kind].legacy, ...senderOf(advert), data.length, ...data, rssi]);
}

function extendedReport(advert: Advert): Buffer {
  const { data, kind = 'connectable', rssi = -60 } = advert;
  const phyAndPower = [1, 0, 0xff, 0x7f];
  const periodAndTarget = Array<number>(9).fill(0);
  const header = [KINDS[kind].extended, 0, ...senderOf(advert), ...phyAndPower, rssi, ...periodAndTarget];
  return event(EVENT.leMeta, [0x0d, 1, ...header, data.length, ...data]);
}
