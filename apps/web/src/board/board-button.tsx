import type { ButtonPanel } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../shell/say.ts';
import { spelt } from '../shell/words.ts';
import type { DrawnBoardProps } from './use-board.ts';
import './board-button.css';

interface Props extends Pick<DrawnBoardProps, 'held' | 'setSwitch'> {
  readonly of: ButtonPanel['switches'][number];
  /** Its place among the buttons, which gives the digit that presses it from anywhere on the page. */
  readonly index: number;
  readonly place?: { readonly left: string; readonly top: string };
  readonly onTurn?: boolean;
}

/** A push button: down for as long as a finger, the mouse or a key holds it. */
export function BoardButton({ of, index, place, onTurn, held, setSwitch }: Props): JSX.Element {
  const { id, label, color, repeats = false } = of;
  const hotkey = String(index + 1);
  // A button that can be seen already answers to its key.
  useLayoutEffect(() => {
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
      class={`board-button${held.includes(id) ? ' down' : ''}${onTurn ? ' on-turn' : ''}`}
      style={{ ...place, '--color': color }}
      aria-label={
        label === undefined
          ? t('board.button', { hotkey, name: spelt(id) })
          : t('board.button.player', { hotkey, name: label })
      }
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
