import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** A call to the system's generator costs about the same for a few bytes as for many, and a press should not wait for one. */
const POOL_BYTES = 1024;
let pool = '';

/** So many secure random bytes, in hex. */
export function randomId(bytes: number): string {
  if (pool.length < 2 * bytes) pool = bytesToHex(randomBytes(POOL_BYTES + bytes));
  const id = pool.slice(0, 2 * bytes);
  pool = pool.slice(id.length);
  return id;
}

/** For a few bytes, such as a key or a hash. */
export function toBase64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}
