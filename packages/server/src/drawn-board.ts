/** A board drawn in a page, as one more device of a station. */
import type { ButtonPanel, Station, Stop, SwitchChange } from '@tablelit/station';
import type { Socket } from 'socket.io';
import { z } from 'zod';
import { oneAtATime } from './one-at-a-time.ts';

const switchChange = z.object({ id: z.string().max(32), state: z.enum(['down', 'up', 'lost']) });

export function attachDrawnBoard(station: Station, socket: Socket): Stop {
  return station.attach({
    name: 'Drawn board',
    lights: { show: oneAtATime(socket, 'frame') },
    buzzer: { play: (tones) => socket.emit('tones', tones) },
    switches: { watch: (listener) => watchSwitches(station, socket, listener) },
  });
}

function watchSwitches(station: Station, socket: Socket, listener: (change: SwitchChange) => void): Stop {
  const panel = (): Partial<ButtonPanel> => station.panel();
  let release: NodeJS.Timeout | undefined;

  function relay(message: unknown): void {
    const { data: change } = switchChange.safeParse(message);
    if (change && panel().switches?.some(({ id }) => id === change.id)) listener(change);
  }

  /** The hold is timed here, where a slow line cannot shorten it. A shortcut that is no longer offered does nothing. */
  function perform(label: unknown): void {
    const shortcut = panel().shortcuts?.find((offered) => offered.label === label);
    if (!shortcut || release) return;
    for (const id of shortcut.ids) listener({ id, state: 'down' });
    release = setTimeout(() => {
      release = undefined;
      for (const id of shortcut.ids) listener({ id, state: 'up' });
    }, shortcut.ms);
  }

  socket.on('switch', relay).on('shortcut', perform);
  return () => {
    clearTimeout(release);
    socket.off('switch', relay).off('shortcut', perform);
  };
}
