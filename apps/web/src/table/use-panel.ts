import type { Panel, Refused } from '@tablelit/protocol';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../shell/say.ts';
import { toast } from '../shell/toast.tsx';
import { AWAY } from './api.ts';
import { socket } from './socket.ts';

/** Sensors can change a panel many times a second. The table holds the next one back until this has passed. */
const PAUSE_MS = 100;

/** What a game's board shows beside itself, if this page's key may see it. */
export function usePanel(game: string): Panel | undefined {
  const [panel, setPanel] = useState<Panel | null>(null);
  useEffect(() => {
    const watch = () => socket.emit('panel', game);
    const show = (update: { game: string; panel: Panel | null }, done: () => void) => {
      if (update.game === game) setPanel(update.panel);
      setTimeout(done, PAUSE_MS);
    };
    socket.on('connect', watch).on('panel', show);
    if (socket.connected) watch();
    return () => void socket.off('connect', watch).off('panel', show).emit('panel', null);
  }, [game]);
  return panel ?? undefined;
}

/** Sends a message to a game's board, or to its simulated devices. A refusal shows as its sentence. */
export function tellBoard(event: 'message' | 'simulate', game: string, message: object): void {
  socket.timeout(3000).emit(event, { game, message }, (late: Error | null, refused: Refused | null) => {
    if (late ?? refused) toast(say(refused ?? AWAY));
  });
}
