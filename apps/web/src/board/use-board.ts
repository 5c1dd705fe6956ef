import { phrase } from '@tablelit/messages';
import type { ButtonPanel } from '@tablelit/protocol';
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playTones } from '../shell/sound.ts';
import { toast } from '../shell/toast.tsx';
import { events, line } from '../table/line.ts';
import { OUT_OF_REACH, usePanel } from '../table/live.ts';

type SetSwitch = (id: string, state: 'down' | 'up' | 'lost') => void;

type Shortcut = ButtonPanel['shortcuts'][number];

export interface DrawnBoardProps {
  /** The kind of game. */
  readonly game: string;
  readonly frame: readonly number[];
  readonly panel: ButtonPanel;
  /** The switches that this page holds down. */
  readonly held: readonly string[];
  readonly setSwitch: SetSwitch;
}

export interface Board extends DrawnBoardProps {
  /** Asks the table to make one of the panel's gestures. */
  readonly perform: (shortcut: Shortcut) => void;
}

/** Someone's own controls need give no more than a `gameId`. */
const BARE_PANEL: Omit<ButtonPanel, 'gameId'> = {
  headline: phrase('board.headline'),
  ...{ hint: '', problem: null, turn: null, color: null, switches: [], shortcuts: [] },
  dice: { due: 0, read: null, refusal: null },
};

/** Makes this page one of the devices of a game's board. */
export function useBoard(game: string): Board | undefined {
  const [frame, setFrame] = useState<readonly number[]>([]);
  const given = usePanel(game);
  const panel = given && { ...BARE_PANEL, ...given };
  const [held, setHeld] = useState<readonly string[]>([]);
  const [performing, setPerforming] = useState<Shortcut>();
  const down = useRef(new Set<string>());

  // The table drops a press from a page that has not attached, so this comes before the buttons show.
  useLayoutEffect(() => {
    const attach = () => line.send('board', game);
    const show = (next: readonly number[], done: () => void) => {
      setFrame(next);
      done();
    };
    events.on('connect', attach).on('frame', show).on('tones', playTones);
    attach();
    return () => {
      events.off('connect', attach).off('frame', show).off('tones', playTones);
      line.send('board', null);
    };
  }, [game]);

  const setSwitch = useCallback<SetSwitch>((id, state) => {
    if (down.current.has(id) === (state === 'down')) return;
    if (state === 'down') down.current.add(id);
    else down.current.delete(id);
    setHeld([...down.current]);
    if (state === 'down' && !line.isOpen()) toast(OUT_OF_REACH);
    line.send('switch', { id, state });
  }, []);

  // The table times the hold. This only shows its buttons as down meanwhile.
  useEffect(() => {
    const timer = performing && setTimeout(() => setPerforming(undefined), performing.ms);
    return () => clearTimeout(timer);
  }, [performing]);

  function perform(shortcut: Shortcut): void {
    if (!line.isOpen()) return toast(OUT_OF_REACH);
    if (down.current.size > 0) return;
    line.send('shortcut', shortcut.label);
    setPerforming(shortcut);
  }

  return panel && { game, frame, panel, held: [...held, ...(performing?.ids ?? [])], setSwitch, perform };
}
