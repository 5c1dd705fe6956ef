/** What the page and its worker may ask of each other. */
import type { WebAdvertisement } from '@tablelit/ble/web-advertisement';
import type { HostEvents, PageMessages, Refused, Route } from '@tablelit/protocol';
import type { SentRequest } from '@tablelit/web';

export type Scan = 'off' | 'listening' | 'stopped';

export interface WorkerCalls {
  /** Resolves with why the table cannot be opened, if it cannot. Each worker is asked once. */
  open(isSimulated: boolean): Promise<Refused | null>;
  receive(event: keyof PageMessages, message: unknown): Promise<Refused | null>;
  /** The body is what a server would send. */
  request(route: Route, request: SentRequest): Promise<{ readonly ok: boolean; readonly body?: Blob | string }>;

  simulatePins(isOn: boolean): Promise<void>;
  /** Plays on the serial port that the user has chosen, or on none if there is none. */
  useChosenPort(): Promise<void>;
  setScan(scan: Scan): void;
  hearAdvertisement(advertisement: WebAdvertisement): void;

  /** For a database that does not open: its files as they are, by name. */
  rescue(): Readonly<Record<string, Blob>>;
  erase(): void;
}

export interface PageCalls {
  /** A new host has taken the page in, and knows nothing of what it was watching. */
  connect(): void;
  hear(event: keyof HostEvents, value: unknown): void;
  /** For the events that are not sent again until the page is ready. */
  show(event: keyof HostEvents, value: unknown): Promise<void>;
  setRoom(hasRoom: boolean): void;
}
