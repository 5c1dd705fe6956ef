import type { Moment } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { StepContext, type Screens } from '../screens.ts';
import { textOf } from '../shell/problem.ts';
import { gameLink } from '../shell/route.ts';
import { t } from '../shell/say.ts';
import { toast, useOnce } from '../shell/toast.tsx';
import { call } from '../table/api.ts';
import { TableContext, useTable } from '../table/connection.ts';
import { Log, Players } from './beside-board.tsx';
import { inheritsBoard, openStarted } from './ending.tsx';
import './steps.css';

const KEYS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** One request at a time, so that dragging the slider skips what it passes. */
function useMoment(id: string, wanted: number): Moment | undefined {
  const [moment, setMoment] = useState<Moment>();
  const [asked, setAsked] = useState({ step: -1, isDone: true });
  useEffect(() => {
    if (!asked.isDone || asked.step === wanted) return;
    setAsked({ step: wanted, isDone: false });
    void call('GET /games/:id/steps/:step', { id, step: String(wanted) })
      .then(setMoment, (error: unknown) => toast(textOf(error)))
      .finally(() => setAsked({ step: wanted, isDone: true }));
  }, [id, wanted, asked]);
  return moment;
}

/** A game from its first action to its last, as a spectator saw it. */
export function Steps({ id, screens }: { readonly id: string; readonly screens: Screens }): JSX.Element | null {
  const table = useTable();
  const [wanted, setWanted] = useState(0);
  const moment = useMoment(id, wanted);
  const once = useOnce();
  const steps = moment?.steps ?? 0;
  const go = (by: number) => setWanted((step) => Math.max(0, Math.min(steps, step + by)));

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const by = KEYS[event.key];
      // The slider and the list of languages have these keys already, and with Alt the arrows are the browser's.
      if (by === undefined || event.altKey || event.metaKey || document.activeElement?.matches('input, select')) return;
      event.preventDefault();
      go(by);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [steps]);

  if (!moment) return null;
  // A game's screen takes a new revision for a new move.
  const snapshot = { ...moment.snapshot, revision: moment.step };
  const isOwner = table.access.role === 'host' && !table.link.host?.games.includes(id);
  const playOn = async () => {
    const body = { step: moment.step, onBoard: await inheritsBoard(snapshot, table.boards) };
    await openStarted(call('POST /games/:id/play-on', { id, body }));
  };
  const arrow = (label: string, sign: string, by: number, isAtEnd: boolean) => (
    <button class="round" aria-label={label} data-repeats aria-disabled={isAtEnd} onClick={() => go(by)}>
      {sign}
    </button>
  );

  return (
    <div class="stepping">
      <nav class="steps" aria-label={t('game.steps')}>
        {arrow(t('game.steps.previous'), '‹', -1, wanted === 0)}
        <label>
          <small>{t('game.steps.at', { step: moment.step, steps })}</small>
          <input
            type="range"
            aria-label={t('game.steps.slider')}
            max={steps}
            value={wanted}
            onInput={(event) => setWanted(event.currentTarget.valueAsNumber)}
          />
        </label>
        {arrow(t('game.steps.next'), '›', 1, wanted === steps)}
      </nav>
      <div class="row steps-tools">
        <button onClick={() => (location.hash = gameLink(id))}>{t('game.steps.back')}</button>
        {isOwner && (
          <button class="primary" aria-disabled={snapshot.result !== null} onClick={() => once(playOn)}>
            {t('game.steps.play-on')}
          </button>
        )}
      </div>
      {/* Nothing can be corrected from here, and no hardware takes part. */}
      <TableContext.Provider value={{ ...table, access: { role: 'spectator' }, boards: {} }}>
        <StepContext.Provider value={moment.step}>
          <screens.Play snapshot={snapshot} seats={[]} act={() => undefined}>
            {screens.standing && <Players snapshot={snapshot} screens={screens} own={[]} />}
            <Log snapshot={snapshot} screens={screens} />
          </screens.Play>
        </StepContext.Provider>
      </TableContext.Provider>
    </div>
  );
}
