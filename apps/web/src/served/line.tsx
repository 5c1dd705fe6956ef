/** The line of a page that a table serves: messages go by Socket.IO, and requests by HTTP. */
import type { Refused } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { lazy } from '../shell/lazy.tsx';
import { Notice, Signpost } from '../shell/page.tsx';
import { currentRoute } from '../shell/route.ts';
import { say, t } from '../shell/say.ts';
import { useStore } from '../shell/state.ts';
import { useTable } from '../table/connection.ts';
import type { Line } from '../table/line.ts';
import { currentKey, seatKey } from './keys.ts';
import { admission, enterWith, socket } from './socket.ts';

const NoKeyPage = lazy(async () => (await import('./no-key-page.tsx')).NoKeyPage);
const NoDevices = lazy(async () => (await import('./no-devices.tsx')).NoDevices);

const ANSWER_MS = 3000;

export const servedLine: Line = {
  isLocal: false,
  isOpen: () => socket.connected,
  send(event, message, reply) {
    if (socket.connected) socket.emit(event, message, ...(reply ? [reply] : []));
  },
  async ask(event, message) {
    if (!socket.connected) return undefined;
    const { id } = socket;
    try {
      return (await socket.timeout(ANSWER_MS).emitWithAck(event, message)) as Refused | null;
    } catch {
      // A line that went dead without a word still counts as connected.
      if (socket.id === id) socket.disconnect().connect();
      return undefined;
    }
  },
  fetch(route, { params, query, body }, signal) {
    const [method, pattern = ''] = route.split(' ');
    const path = pattern.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
    const search = String(new URLSearchParams(query));
    const headers = {
      authorization: `Bearer ${currentKey() ?? ''}`,
      ...(body && { 'content-type': 'application/json' }),
    };
    return fetch(`/api${path}${search && '?'}${search}`, { method, headers, body, signal });
  },
  Outside,
  Banner: BackToSeat,
  Devices: ({ isEmpty }) => (isEmpty ? <NoDevices /> : null),
};

function Outside(): JSX.Element {
  const now = useStore(admission);
  if (now.state === 'shut-out') return <NoKeyPage reason={now.reason} />;
  if (now.state === 'held')
    return (
      <Notice title={t('entry.held.title')}>
        {say(now.reason)} {t('entry.held')}
      </Notice>
    );
  return <Notice title={t('entry.calling.title')}>{t('entry.calling')}</Notice>;
}

function BackToSeat(): JSX.Element | null {
  const { role } = useTable().access;
  // A scorer's match needs all of the screen.
  const key = role === 'spectator' || (role === 'scorer' && currentRoute()[0] !== 'game') ? seatKey() : undefined;
  return key === undefined ? null : (
    <Signpost>
      <span>{t('entry.tab-only', { role })}</span>
      <button onClick={() => enterWith(key)}>{t('entry.back-to-seat')}</button>
    </Signpost>
  );
}
