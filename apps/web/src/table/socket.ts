/** The page's line to its host. */
import type { HostEvents, PageEvents } from '@tablelit/protocol';
import { io, type Socket } from 'socket.io-client';
import { currentKey } from './key.ts';

export const socket: Socket<HostEvents, PageEvents> = io({
  auth: (give) => give({ key: currentKey(), page: true }),
  autoConnect: false,
  transports: ['websocket'],
  reconnectionDelay: 300,
  reconnectionDelayMax: 2000,
  timeout: 5000,
});
