import type { Seat } from '@tablelit/core';
import type { ButtonPanel, CorrectRoll, DicePanel } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Face, FACES } from '../shell/face.tsx';
import { say, t } from '../shell/say.ts';
import { useTable } from '../table/connection.ts';
import { sendToBoard, usePanel } from '../table/live.ts';
import './camera.css';

export interface ReadRollProps {
  readonly game: string;
  /** The game on this page, and the seats that the page plays. The drawn board gives neither. */
  readonly id?: string;
  readonly seats?: readonly Seat[];
}

/** What the camera read or why it did not, and a way to put it right. */
export function ReadRoll({ game, id, seats }: ReadRollProps): JSX.Element | null {
  const panel = usePanel(game) as ButtonPanel | undefined;
  const isWell = useTable().boards[game]?.hardware.every(({ state }) => state === 'ready');
  if (!panel?.gameId || panel.gameId !== (id ?? panel.gameId)) return null;
  const { due, read, refusal } = panel.dice;
  const waiting = due > 0 && isWell && t('camera.roll.due', { count: due });
  const news = read && t('camera.roll.read', { corrected: String(read.corrected), dice: read.dice.map(String) });
  return (
    <div class="group read-roll">
      {/* The drawn board shows every refusal itself. */}
      <div role="alert">{id && refusal && <p class="problem">{say(refusal)}</p>}</div>
      <p role="status" class="soft">
        {news} {waiting}
      </p>
      {read && (seats?.includes(read.seat) ?? true) && <Correction key={read.id} game={game} read={read} />}
    </div>
  );
}

/** One tap for each die. */
function Correction({ game, read }: ReadRollProps & { readonly read: NonNullable<DicePanel['read']> }): JSX.Element {
  const [tapped, setTapped] = useState<readonly number[]>();
  const toggle = useRef<HTMLButtonElement>(null);
  const die = read.dice.length === 1 ? 'only' : tapped?.length ? 'second' : 'first';

  function tap(dice: readonly number[]): void {
    if (dice.length < read.dice.length) return setTapped(dice);
    sendToBoard('message', game, { type: 'correctRoll', roll: read.id, dice } satisfies CorrectRoll);
    setTapped(undefined);
    toggle.current?.focus();
  }

  return (
    <>
      <div class="row">
        <button ref={toggle} aria-expanded={!!tapped} onClick={() => setTapped(tapped ? undefined : [])}>
          {t(tapped ? 'camera.correct.leave' : 'camera.correct')}
        </button>
      </div>
      {tapped && (
        <>
          <p role="status">{t('camera.correct.ask', { die, face: tapped.join() })}</p>
          <div class="faces" role="group" aria-label={t('camera.correct.faces', { die })}>
            {FACES.map((face) => (
              <button key={face} aria-label={t('camera.correct.face', { face })} onClick={() => tap([...tapped, face])}>
                <Face value={face} />
              </button>
            ))}
          </div>
        </>
      )}
    </>
  );
}
