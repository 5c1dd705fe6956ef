import { z } from 'zod';
import { DDP_PORT } from './ddp.ts';

export interface WledAddress {
  readonly host: string;
  readonly port: number;
}

export const ADDRESS_FORM =
  'Give the name or IPv4 address alone, like wled.local or 192.168.1.50, with no "http://". ' +
  'A port from 1 to 65535 may follow a colon.';

/** Reads `HOST[:PORT]`. Undefined if it is no such thing. */
export function parseWledAddress(text: string): WledAddress | undefined {
  const [, host = '', digits = DDP_PORT] = /^([^:]{1,253})(?::(\d{1,5}))?$/.exec(text.trim().toLowerCase()) ?? [];
  const port = Number(digits);
  // The system would read a mistyped 192.168.150 as some other address.
  const shape = /^[\d.]+$/.test(host) ? z.ipv4() : z.hostname();
  return shape.safeParse(host).success && port >= 1 && port <= 65_535 ? { host, port } : undefined;
}
