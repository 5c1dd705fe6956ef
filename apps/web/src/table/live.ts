/** What a page follows as it changes, and what it sends back: a game, and a board's panel. */
import type { Text } from '@tablelit/core';
import type { Change, Panel, Refused, Snapshot } from '@tablelit/protocol';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSeatsLeftOut } from '../link/seats.ts';
import { showBadOption } from '../shell/fields.tsx';
import { say } from '../shell/say.ts';
import { moveOn, toast } from '../shell/toast.tsx';
import { AWAY } from './api.ts';
import { useTable } from './connection.ts';
import { socket } from './socket.ts';

export interface Sending {
  /** Being overtaken by someone else is then not told of. */
  readonly quietly?: boolean;
  /** Puts other words in a refusal's place. */
  readonly reword?: Explain;
  /** The revision that is on the screen, if that may not be the latest. */
  readonly revision?: number;
  /** Runs only if the table takes the change. */
  readonly onDone?: () => void;
}

export interface LiveGame {
  readonly snapshot: Snapshot | undefined;
  /** Why the game cannot be shown. */
  readonly refusal: string | undefined;
  /** A refusal shows as its sentence. */
  readonly send: (change: Change, how?: Sending) => void;
}

const ANSWER_MS = 3000;
const TRIES = 3;

type Explain = (refusal: Refused, snapshot: Snapshot) => Text | undefined;

export function useGame(id: string | null, explain?: Explain): LiveGame {
  const [latest, setLatest] = useState<Snapshot>();
  const [refusal, setRefusal] = useState<string>();
  const { link } = useTable();
  const without = useSeatsLeftOut(id);
  const sending = useRef(false);
  const snapshot = latest?.id === id ? latest : undefined;

  // What was said about one game, or is still to be said, would seem to be about the next.
  const shown = useRef(id);
  useLayoutEffect(() => {
    shown.current = id;
    return () => {
      shown.current = null;
      moveOn();
    };
  }, [id]);

  useEffect(() => {
    if (id === null) return undefined;
    let isRefused = false;
    const watch = () =>
      socket.emit('watch', { id, without }, (refused) => {
        isRefused = Boolean(refused);
        setRefusal(refused ? say(refused) : undefined);
      });
    const onGone = (gone: string) => gone === id && watch();
    // A damaged game opens again once the host accepts its loss.
    const onChanged = (list: string) => list === 'games' && isRefused && watch();
    socket.on('connect', watch).on('gone', onGone).on('changed', onChanged).on('snapshot', setLatest);
    if (socket.connected) watch();
    return () => {
      socket.off('connect', watch).off('gone', onGone).off('changed', onChanged).off('snapshot', setLatest);
      socket.emit('watch', null);
    };
    // A linked board may learn of the game, or of its seats, only once its host answers.
  }, [id, link.host?.online, without.join()]);

  function send(change: Change, { quietly, reword, revision, onDone }: Sending = {}): void {
    // Until the table answers, the page still shows the question that was just answered.
    if (!snapshot || sending.current) return;
    sending.current = true;
    moveOn();
    void deliver(snapshot.id, revision ?? snapshot.revision, change).then((refused) => {
      sending.current = false;
      if (!refused) return onDone?.();
      if (shown.current !== snapshot.id || (quietly && refused.code === 'stale')) return;
      toast(
        say(reword?.(refused, snapshot) ?? explain?.(refused, snapshot) ?? showBadOption(refused.details) ?? refused),
      );
    });
  }

  return { snapshot, refusal, send };
}

/** The id stays the same through every try, so the table plays the command once at most. */
async function deliver(game: string, revision: number, change: Change): Promise<Refused | null> {
  const command = { id: commandId(), revision, ...change };
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      return (await socket.timeout(ANSWER_MS).emitWithAck('command', { game, command })) as Refused | null;
    } catch {
      // A line that went dead without a word still counts as connected.
      if (socket.connected) socket.disconnect().connect();
    }
  }
  return { code: 'away', message: AWAY };
}

/** crypto.randomUUID needs a secure context, which a table on a home network is not. */
export function commandId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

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
export function sendToBoard(event: 'message' | 'simulate', game: string, message: object): void {
  socket.timeout(3000).emit(event, { game, message }, (late: Error | null, refused: Refused | null) => {
    if (late ?? refused) toast(say(refused ?? AWAY));
  });
}
