/** What a board needs of a serial driver, and which of its ports may have a board. */

/** What we use of an open port. */
export interface RawPort {
  read(buffer: Buffer, offset: number, length: number): Promise<{ bytesRead: number }>;
  write(bytes: Buffer): Promise<void>;
  drain(): Promise<void>;
  flush(): Promise<void>;
  update(options: { baudRate: number }): Promise<void>;
  set(lines: { dtr: boolean; rts: boolean }): Promise<void>;
  close(): Promise<void>;
}

export interface ListedPort {
  readonly path: string;
  readonly vendorId?: string | undefined;
  readonly productId?: string | undefined;
}

export interface Driver {
  list(): Promise<readonly ListedPort[]>;
  /** On Windows, `hupcl` says whether DTR is on. */
  open(options: { path: string; baudRate: number; hupcl?: boolean }): Promise<RawPort>;
}

/** USB vendor ids are in lower case. */
export const ESPRESSIF = '303a';

/** Makers of chips that only turn USB into a serial line. */
export const BRIDGE_VENDORS: readonly string[] = [
  '0403', // FTDI
  '067b', // Prolific
  '10c4', // Silicon Labs CP210x
  '1a86', // WCH CH340
];

const BOARD_VENDORS: readonly string[] = [
  ...BRIDGE_VENDORS,
  ESPRESSIF,
  '16c0', // Teensy
  '1b4f', // SparkFun
  '2341', // Arduino
  '239a', // Adafruit
  '2a03', // Arduino
  '2e8a', // Raspberry Pi
];

/** Ports on the USB chips that boards use. A probe writes to a port, so modems and consoles are left alone. */
export async function listLikelyPorts(driver: Driver): Promise<string[]> {
  const ports = await driver.list();
  return ports.filter(({ vendorId = '' }) => BOARD_VENDORS.includes(vendorId.toLowerCase())).map(({ path }) => path);
}
