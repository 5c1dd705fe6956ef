/** Pages as the table sees them: sockets that watch a game. */
import type { Snapshot } from '@tablelit/protocol';
import { io, type Socket } from 'socket.io-client';

export async function openPhone(
  port: number,
  key: string,
  game: string | null,
  onSnapshot?: (snapshot: Snapshot) => void,
): Promise<Socket> {
  const options = { auth: { key, page: true }, transports: ['websocket'], reconnection: false, forceNew: true };
  const socket = io(`http://127.0.0.1:${port}`, options);
  if (onSnapshot) socket.on('snapshot', onSnapshot);
  await new Promise((resolve, reject) => socket.once('welcome', resolve).once('connect_error', reject));
  const refusal: unknown = await socket.emitWithAck('watch', game);
  if (refusal) throw new Error(`A phone was refused: ${JSON.stringify(refusal)}`);
  return socket;
}

interface Wire {
  pause(): void;
  terminate(): void;
}

/** To stop reading, or to vanish without a word. */
export function wireOf(phone: Socket): Wire {
  return (phone.io.engine.transport as unknown as { ws: Wire }).ws;
}
