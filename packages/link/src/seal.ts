/** Anyone on a broker may read and write a topic, so every message is encrypted and authenticated. */
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';

/** Quicker than AES on a Pi 4, which has no instructions for that. */
const CIPHER = 'chacha20-poly1305';
const NONCE = 12;
const TAG = 16;
/** Lengths are rounded up to this, so that a message's size does not spell out the name of a card. */
const BLOCK = 512;
const LONGEST = 32_000_000;

/** The topic is signed too, so a message cannot be sent back the way it came. */
export function seal(secret: Buffer, topic: string, message: object): Buffer {
  const packed = deflateSync(JSON.stringify(message), { level: 1 });
  const padded = Buffer.concat([packed], Math.ceil(packed.length / BLOCK) * BLOCK);
  const nonce = randomBytes(NONCE);
  const cipher = createCipheriv(CIPHER, secret, nonce, { authTagLength: TAG });
  cipher.setAAD(Buffer.from(topic), { plaintextLength: padded.length });
  return Buffer.concat([nonce, cipher.update(padded), cipher.final(), cipher.getAuthTag()]);
}

/** `undefined` for anything that was not sealed with this secret for this topic. */
export function unseal(secret: Buffer, topic: string, sealed: Buffer): unknown {
  try {
    const body = sealed.subarray(NONCE, -TAG);
    const decipher = createDecipheriv(CIPHER, secret, sealed.subarray(0, NONCE), { authTagLength: TAG });
    decipher.setAAD(Buffer.from(topic), { plaintextLength: body.length }).setAuthTag(sealed.subarray(-TAG));
    const padded = Buffer.concat([decipher.update(body), decipher.final()]);
    return JSON.parse(inflateSync(padded, { maxOutputLength: LONGEST }).toString());
  } catch {
    return undefined;
  }
}
