/** The score sheet of a match. */
import type { NameOf } from '@tablelit/controls';
import type { MolkkyTypes } from '@tablelit/core';
import type { Key } from '@tablelit/messages';
import type { History, Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { StepContext } from '../screens.ts';
import { DialogButton } from '../shell/dialog.tsx';
import { downloadCsv } from '../shell/download.ts';
import { Icon } from '../shell/icon.tsx';
import { lazy } from '../shell/lazy.tsx';
import { say, t } from '../shell/say.ts';
import { call } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import type { Foreseen } from '../table/foresee.ts';
import type { Entry, Throws } from './correction.tsx';
import { memberName } from './names.ts';
import { sayEvent, type Threw } from './words.ts';

const Correction = lazy(async () => (await import('./correction.tsx')).Correction);
const LeftOut = lazy(async () => (await import('./correction.tsx')).LeftOut);

interface Props {
  readonly snapshot: Foreseen<MolkkyTypes>;
  readonly name: NameOf;
  readonly mayCorrect: boolean;
}

export function Sheet({ snapshot, name, mayCorrect }: Props): JSX.Element | null {
  const { view, waiting } = snapshot;
  const history = useHistory(waiting?.base ?? snapshot);
  const known = history?.steps.slice(0, waiting?.base.length) ?? [];
  const entries = [...known, ...(waiting?.moves.map(({ events }) => events) ?? [])].flatMap((events, index) =>
    events.filter((event) => event.type === 'threw').map((threw) => ({ ...threw, index })),
  );
  if (!history || entries.length === 0) return null;
  const rounds = [...new Set(entries.map((entry) => roundOf(entry, view.rules.games)))];

  const cell = (entry: Entry) => {
    const label = (
      <>
        {entry.foul ? t('molkky.sheet.foul') : entry.points === 0 ? '×' : entry.points} <small>({entry.score})</small>
      </>
    );
    if (entry.index >= known.length)
      return (
        <span key={entry.index} class="waits">
          {label} <small>{t('molkky.sheet.waiting')}</small>
        </span>
      );
    if (!mayCorrect || waiting) return <span key={entry.index}>{label}</span>;
    return (
      <DialogButton
        key={entry.index}
        title={t('molkky.correct.title')}
        label={
          <>
            <span class="unseen">
              {t('molkky.sheet.correct', { round: roundOf(entry, view.rules.games), throw: sayEvent(entry, name) })}
            </span>
            {label}
          </>
        }
      >
        {(close) => <Correction snapshot={snapshot} history={history} entry={entry} name={name} close={close} />}
      </DialogButton>
    );
  };

  return (
    <section class="card stack sheet">
      <h2>{t('molkky.sheet.title')}</h2>
      <p class="soft">
        {t('molkky.sheet.about')} {view.rules.games > 1 && `${t('molkky.sheet.rounds')} `}
        {mayCorrect && !waiting && t('molkky.sheet.tap')}
      </p>
      <div class="scrolls" tabIndex={0} role="group" aria-label={t('molkky.sheet.throws')}>
        <table>
          <tr>
            <th scope="col">{t('molkky.column.round')}</th>
            {view.teams.map(({ seat }) => (
              <th key={seat} scope="col">
                {say(name(seat))}
              </th>
            ))}
          </tr>
          {rounds.toReversed().map((round) => (
            <tr key={round}>
              <th scope="row">{round}</th>
              {view.teams.map(({ seat }) => (
                <td key={seat}>
                  {entries
                    .filter((entry) => entry.seat === seat && roundOf(entry, view.rules.games) === round)
                    .map(cell)}
                </td>
              ))}
            </tr>
          ))}
        </table>
      </div>
      {history.dropped.length > 0 && <LeftOut history={history} name={name} />}
      <div class="row">
        <button onClick={() => downloadCsv(t('molkky.sheet.file'), rowsOf(snapshot, entries, name))}>
          <Icon name="download" /> {t('molkky.download-csv')}
        </button>
      </div>
    </section>
  );
}

/** `2.5` is the fifth round of the second game, and `M1` the first of a Mölkkout. */
function roundOf({ game, round }: Threw, games: number): string {
  return game === null ? `M${round}` : games > 1 ? `${game}.${round}` : String(round);
}

const COLUMNS: readonly Key[] = [
  'molkky.column.game',
  'molkky.column.round',
  'molkky.column.team',
  'molkky.column.player',
  'molkky.column.points',
  'molkky.column.pins',
  'molkky.column.foul',
  'molkky.column.score',
];

function rowsOf(
  snapshot: Snapshot<MolkkyTypes>,
  entries: readonly Entry[],
  name: NameOf,
): readonly (readonly (string | number)[])[] {
  const rows = entries.map(({ game, round, seat, player, points, pins, foul, score }) => [
    ...[
      game ?? t('molkky.molkkout'),
      round,
      say(name(seat)),
      player === null ? '' : memberName(snapshot, seat, player),
      points,
    ],
    ...[pins?.length ? t('molkky.cell.pins', { pins: pins.join(' ') }) : '', foul ? t('molkky.cell.foul') : '', score],
  ]);
  return [COLUMNS.map((key) => t(key)), ...rows];
}

/** For a scorer who comes back to the match while out of range. */
let lastHeld: (Throws & { readonly id: string }) | undefined;

/** A match's throws up to the snapshot. They are fetched again only after an undo, a correction or a missed snapshot. */
function useHistory({ id, revision, cause, events }: Snapshot<MolkkyTypes>): Throws | undefined {
  const step = useContext(StepContext);
  const { state } = useTable();
  const [held, hold] = useState(lastHeld?.revision === revision ? lastHeld : undefined);
  lastHeld = held;
  let history = held?.id === id ? held : undefined;
  if (step === null && cause === 'action' && history?.revision === revision - 1) {
    history = { ...history, revision, steps: [...history.steps, events] };
    hold(history);
  }

  const isCurrent = history && (step === null ? history.revision === revision : history.steps.length >= step);
  useEffect(() => {
    if (isCurrent) return undefined;
    let isLatest = true;
    // The page already says when the table is away.
    (call('GET /games/:id/history', { id }) as Promise<History<MolkkyTypes>>).then(
      (next) => isLatest && hold({ ...next, id }),
      () => undefined,
    );
    return () => void (isLatest = false);
  }, [id, revision, state]);

  if (!history || step === null) return history;
  return { revision, steps: history.steps.slice(0, step), dropped: [], refusals: [] };
}
