import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { spelt } from '../shell/words.ts';
import type { SetSwitch } from './use-board.ts';
import './board-button.css';

interface Props {
  readonly id: string;
  /** The name of the player whose button it is. */
  readonly label?: string | undefined;
  readonly color: string;
  /** The digit that presses it from anywhere on the page. */
  readonly hotkey: string;
  readonly place?: { readonly left: string; readonly top: string };
  readonly down: boolean;
  readonly onTurn?: boolean;
  /** Whether quick clicks step through choices. Otherwise a double tap is one press. */
  readonly repeats: boolean;
  readonly setSwitch: SetSwitch;
}

/** A push button: down for as long as a finger, the mouse or a key holds it. */
export function BoardButton({ id, label, color, hotkey, place, down, onTurn, repeats, setSwitch }: Props): JSX.Element {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      // By position, since some layouts need Shift for digits.
      if (event.code !== `Digit${hotkey}` && event.code !== `Numpad${hotkey}`) return;
      const busy = event.target instanceof Element && event.target.closest('input, dialog');
      if (event.type === 'keyup') setSwitch(id, 'up');
      else if (!busy && !event.ctrlKey && !event.metaKey && !event.altKey) setSwitch(id, 'down');
    };
    const listening = new AbortController();
    addEventListener('keydown', onKey, listening);
    addEventListener('keyup', onKey, listening);
    addEventListener('blur', () => setSwitch(id, 'lost'), listening);
    return () => listening.abort();
  }, [id, hotkey, setSwitch]);

  const byKey = (state: 'down' | 'up') => (event: KeyboardEvent) => {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    setSwitch(id, state);
  };

  return (
    <button
      class={`board-button${down ? ' down' : ''}${onTurn ? ' on-turn' : ''}`}
      style={{ ...place, '--color': color }}
      aria-label={`${hotkey}: ${label === undefined ? spelt(id) : `${label}'s button`}`}
      aria-keyshortcuts={hotkey.length === 1 ? hotkey : undefined}
      data-question={String(repeats)}
      data-repeats={repeats || undefined}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setSwitch(id, 'down');
      }}
      onPointerUp={() => setSwitch(id, 'up')}
      onPointerCancel={() => setSwitch(id, 'lost')}
      onKeyDown={byKey('down')}
      onKeyUp={byKey('up')}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) => {
        // A screen reader clicks with no press before it.
        if (event.detail !== 0) return;
        setSwitch(id, 'down');
        setSwitch(id, 'up');
      }}
    >
      {hotkey}
    </button>
  );
}
