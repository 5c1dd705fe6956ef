/** Bytes and MAC addresses, to and from text. */
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** The bytes of a text in hex, or why it has none. */
export function parseHex(hex: string): Uint8Array | 'bad' | 'cut' {
  if (/[^\da-f]/i.test(hex)) return 'bad';
  return hex.length % 2 === 0 ? hexToBytes(hex) : 'cut';
}

/** Groups must be even, or a spreadsheet's `1.23456789E11` would pass for twelve hex digits. */
const SPELLING = /^(?:\w{12}|\w{2}(?: \w{2}){5}|\w{4}(?: \w{4}){2}|\w{6} \w{6})$/;
const SEPARATORS = /[\s:.\p{Dash}]+/gu;

/** A MAC in any usual spelling, as upper case with no separators. */
export function parseMac(text: string): string | undefined {
  const groups = text.trim().toUpperCase().replace(/^0X/, '').replace(SEPARATORS, ' ');
  const mac = groups.replaceAll(' ', '');
  return SPELLING.test(groups) && /^[\dA-F]+$/.test(mac) ? mac : undefined;
}

export function formatMac(bytes: Uint8Array): string {
  return bytesToHex(bytes).toUpperCase();
}
