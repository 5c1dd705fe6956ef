import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** So many secure random bytes, in hex. */
export function randomId(bytes: number): string {
  return bytesToHex(randomBytes(bytes));
}

/** For a few bytes, such as a key or a hash. */
export function toBase64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}
