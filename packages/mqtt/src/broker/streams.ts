/** Limits on the streams under MQTT, so that no peer can fill the memory or hold up the others. */
import { Duplex } from 'node:stream';

const MAX_UNREAD_BYTES = 4 * 1024 * 1024;

/**
 * aedes makes every publisher wait for a subscriber whose socket is full. This socket never says that it is, and is
 * cut instead when its reader falls too far behind.
 */
export function neverWait(socket: Duplex): void {
  const write = socket.write.bind(socket) as (...args: unknown[]) => boolean;
  socket.write = (...args: unknown[]) => {
    if (socket.writableLength > MAX_UNREAD_BYTES) socket.destroy();
    else write(...args);
    return true;
  };
}

/** The two ends of a connection inside this process. */
export function streamPair(): readonly [Duplex, Duplex] {
  const endFacing = (other: () => Duplex) =>
    new Duplex({
      read: () => undefined,
      writev(writes, done) {
        other().push(Buffer.concat(writes.map(({ chunk }) => chunk as Buffer)));
        done();
      },
      final(done) {
        other().push(null);
        done();
      },
      destroy(error, done) {
        other().destroy();
        done(error);
      },
    });
  const near: Duplex = endFacing(() => far);
  const far: Duplex = endFacing(() => near);
  return [near, far];
}

/** The most that may follow a packet's fixed header: for a message, its topic and payload. */
export const MAX_PACKET_BYTES = 1024 * 1024;

/** Follows MQTT's framing through a stream's chunks, and gives back each without the bytes of oversized packets. */
export function packetSieve(limit: number, onOversize: () => void): (chunk: Buffer) => Buffer {
  let header: number[] = [];
  let bodyLeft = 0;
  let keeping = true;

  return (chunk) => {
    const kept: Buffer[] = [];
    for (let at = 0; at < chunk.length;) {
      if (bodyLeft > 0) {
        const body = chunk.subarray(at, at + bodyLeft);
        if (keeping) kept.push(body);
        at += body.length;
        bodyLeft -= body.length;
        continue;
      }
      // A header is a type byte, then up to four of length, whose top bits say that another follows.
      const byte = chunk.readUInt8(at++);
      header.push(byte);
      if (header.length === 1 || (byte >= 128 && header.length < 5)) continue;
      bodyLeft = header.slice(1).reduceRight((length, digit) => length * 128 + (digit % 128), 0);
      keeping = bodyLeft <= limit;
      if (keeping) kept.push(Buffer.from(header));
      else onOversize();
      header = [];
    }
    return Buffer.concat(kept);
  };
}

/** Discards oversized packets as they arrive. mqtt.js and aedes would both buffer up to 256 MB of one. */
export function limitPackets(stream: Pick<Duplex, 'push'>, onOversize: () => void = () => undefined): void {
  const sieve = packetSieve(MAX_PACKET_BYTES, onOversize);
  const push = stream.push.bind(stream);
  stream.push = (chunk: Buffer | null) => push(chunk && sieve(chunk));
}
