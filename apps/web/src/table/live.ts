/** What a page follows as it changes, and what it sends back: a game, and a board's panel. */
import type { Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { Change, Command, Panel, Refused, Snapshot } from '@tablelit/protocol';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useSeatsLeftOut } from '../link/seats.ts';
import { showBadOption } from '../shell/fields.tsx';
import { useStore } from '../shell/state.ts';
import { moveOn, toast } from '../shell/toast.tsx';
import { commandId } from './api.ts';
import { useTable } from './connection.ts';
import { foresee, offlineGames, type Foreseen } from './foresee.ts';
import { events, line } from './line.ts';
import { enqueue, lastSeen, noteSeen, outbox } from './outbox.ts';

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
  readonly snapshot: Foreseen | undefined;
  /** Why the game cannot be shown. */
  readonly refusal: Text | undefined;
  /** A refusal shows as its sentence. */
  readonly send: (change: Change, how?: Sending) => void;
}

export const OUT_OF_REACH: Text = phrase('shell.not-played');
const UNANSWERED = phrase('shell.unanswered');
/** A tap that comes this long after another which is still unanswered is no double tap. */
const SLOW_MS = 500;
const RECONNECT_MS = 3000;

type Explain = (refusal: Refused, snapshot: Snapshot) => Text | undefined;

export function useGame(id: string | null, explain?: Explain): LiveGame {
  const [latest, setLatest] = useState<Snapshot>();
  const [refusal, setRefusal] = useState<Text>();
  const { link, state } = useTable();
  const without = useSeatsLeftOut(id);
  const sentAt = useRef<number>(undefined);
  const waiting = useStore(outbox)[id ?? ''];
  const atTable =
    latest?.id === id ? latest : (waiting?.base ?? (state === 'away' ? lastSeen.get(id ?? '') : undefined));
  const engine = useStore(offlineGames)[atTable?.game ?? ''];
  if (engine && atTable && atTable === latest) noteSeen(atTable);
  const foreseen = useMemo(() => waiting && engine && foresee(engine, waiting), [waiting, engine]);
  const snapshot: Foreseen | undefined = foreseen ?? atTable;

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
      line.send('watch', { id, without }, (refused) => {
        isRefused = Boolean(refused);
        setRefusal(refused ?? undefined);
      });
    const onGone = (gone: string) => gone === id && watch();
    // A damaged game opens again once the host accepts its loss.
    const onChanged = (list: string) => list === 'games' && isRefused && watch();
    events.on('connect', watch).on('gone', onGone).on('changed', onChanged).on('snapshot', setLatest);
    watch();
    return () => {
      events.off('connect', watch).off('gone', onGone).off('changed', onChanged).off('snapshot', setLatest);
      line.send('watch', null);
    };
    // A linked board may learn of the game, or of its seats, only once its host answers.
  }, [id, link.host?.online, without.join()]);

  function send(change: Change, { quietly, reword, revision, onDone }: Sending = {}): void {
    if (!snapshot) return;
    const mayWait =
      'action' in change ? engine?.hostActions.includes(change.action.type) === false : foreseen?.undoBy != null;
    if (mayWait && !line.isLocal) return enqueue(snapshot, change);
    if (!line.isOpen()) return toast(OUT_OF_REACH);
    if (waiting) return toast(phrase('shell.waiting-first'));
    // Until the table answers, the page still shows the question that was just answered.
    if (sentAt.current !== undefined) {
      if (performance.now() - sentAt.current > SLOW_MS) toast(phrase('shell.too-soon'));
      return;
    }
    sentAt.current = performance.now();
    moveOn();
    void deliver(snapshot.id, { id: commandId(), revision: revision ?? snapshot.revision, ...change }).then(
      (refused) => {
        sentAt.current = undefined;
        if (refused === null) return onDone?.();
        if (!refused) return toast(UNANSWERED);
        if (shown.current !== snapshot.id || (quietly && refused.code === 'stale')) return;
        toast(reword?.(refused, snapshot) ?? explain?.(refused, snapshot) ?? showBadOption(refused) ?? refused);
      },
    );
  }

  return { snapshot, refusal, send };
}

/** A phone that has just woken may have a dead line. The id stays the same, so the table plays the command once at most. */
async function deliver(game: string, command: Command): Promise<Refused | null | undefined> {
  const answer = await line.ask('command', { game, command });
  if (answer !== undefined) return answer;
  await new Promise<void>((resolve) => {
    events.once('connect', resolve);
    setTimeout(resolve, RECONNECT_MS);
  });
  return line.ask('command', { game, command });
}

/** Sensors can change a panel many times a second. The table holds the next one back until this has passed. */
const PAUSE_MS = 100;

/** What a game's board shows beside itself, if this page's key may see it. */
export function usePanel(game: string): Panel | undefined {
  const [panel, setPanel] = useState<Panel | null>(null);
  useEffect(() => {
    const watch = () => line.send('panel', game);
    const show = (update: { game: string; panel: Panel | null }, done: () => void) => {
      if (update.game === game) setPanel(update.panel);
      setTimeout(done, PAUSE_MS);
    };
    events.on('connect', watch).on('panel', show);
    watch();
    return () => {
      events.off('connect', watch).off('panel', show);
      line.send('panel', null);
    };
  }, [game]);
  return panel ?? undefined;
}

/** Sends a message to a game's board, or to its simulated devices. A refusal shows as its sentence. */
export function sendToBoard(event: 'message' | 'simulate', game: string, message: object): void {
  if (!line.isOpen()) return toast(OUT_OF_REACH);
  void line.ask(event, { game, message }).then((refused) => refused !== null && toast(refused ?? UNANSWERED));
}
