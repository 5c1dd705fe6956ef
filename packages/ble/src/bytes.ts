export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** The bytes of a text in hex, or why it has none. */
export function parseHex(hex: string): Uint8Array | 'bad' | 'cut' {
  if (/[^\da-f]/i.test(hex)) return 'bad';
  if (hex.length % 2 !== 0) return 'cut';
  return new Uint8Array(hex.length / 2).map((_, index) => parseInt(hex.slice(2 * index, 2 * index + 2), 16));
}
