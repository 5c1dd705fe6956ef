/** The score sheet of a match, and correcting a throw on it. */
import type { NameOf } from '@tablelit/controls';
import { molkkyPossiblePoints, type MolkkyAction, type MolkkyTypes } from '@tablelit/core';
import type { History, Preview, Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { StepContext } from '../screens.ts';
import { DialogButton } from '../shell/dialog.tsx';
import { downloadCsv } from '../shell/download.ts';
import { Icon } from '../shell/icon.tsx';
import { toast, useOnce } from '../shell/toast.tsx';
import { call, commandId } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import type { Foreseen } from '../table/foresee.ts';
import { consequencesOf, describeDropped } from './consequences.ts';
import { memberName } from './names.ts';
import { sayEvent, type Threw } from './words.ts';

/** A throw, and its place in the record. */
type Entry = Threw & { readonly index: number };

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
  const dropped = describeDropped(history.dropped, history.reasons, name);

  const cell = (entry: Entry) => {
    const label = (
      <>
        {entry.foul ? 'F' : entry.points === 0 ? '×' : entry.points} <small>({entry.score})</small>
      </>
    );
    if (entry.index >= known.length)
      return (
        <span key={entry.index} class="waits">
          {label} <small>waiting</small>
        </span>
      );
    if (!mayCorrect || waiting) return <span key={entry.index}>{label}</span>;
    return (
      <DialogButton
        key={entry.index}
        title="Correct this throw"
        label={
          <>
            <span class="unseen">
              Correct round {roundOf(entry, view.rules.games)}: {sayEvent(entry, name)}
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
      <h2>Score sheet</h2>
      <p class="soft">
        Each throw, with the score after it.{' '}
        {view.rules.games > 1 && 'Round 2.5 is the fifth of game 2, and M a Mölkkout. '}
        {mayCorrect && !waiting && 'Tap any throw to correct it.'}
      </p>
      <div class="scrolls" tabIndex={0} role="group" aria-label="The throws">
        <table>
          <tr>
            <th scope="col">Round</th>
            {view.teams.map(({ seat }) => (
              <th key={seat} scope="col">
                {name(seat)}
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
      {dropped.length > 0 && (
        <details>
          <summary>Left out by corrections</summary>
          {dropped.map((line) => (
            <p key={line} class="soft">
              {line}
            </p>
          ))}
        </details>
      )}
      <div class="row">
        <button onClick={() => downloadCsv('molkky-throws', rowsOf(snapshot, entries, name))}>
          <Icon name="download" /> Download as CSV
        </button>
      </div>
    </section>
  );
}

/** `2.5` is the fifth round of the second game, and `M1` the first of a Mölkkout. */
function roundOf({ game, round }: Threw, games: number): string {
  return game === null ? `M${round}` : games > 1 ? `${game}.${round}` : String(round);
}

function rowsOf(
  snapshot: Snapshot<MolkkyTypes>,
  entries: readonly Entry[],
  name: NameOf,
): readonly (readonly (string | number)[])[] {
  const rows = entries.map(({ game, round, seat, player, points, pins, foul, score }) => [
    ...[game ?? 'Mölkkout', round, name(seat), player === null ? '' : memberName(snapshot, seat, player), points],
    ...[pins?.length ? `pins ${pins.join(' ')}` : '', foul ? 'foul' : '', score],
  ]);
  return [['Game', 'Round', 'Team', 'Player', 'Points', 'Pins', 'Foul', 'Score'], ...rows];
}

interface CorrectionProps {
  readonly snapshot: Snapshot<MolkkyTypes>;
  readonly history: Throws;
  readonly entry: Entry;
  readonly name: NameOf;
  readonly close: () => void;
}

interface Choice {
  readonly label: string;
  readonly action: MolkkyAction;
}

/** Nothing changes until the host has seen what would. */
function Correction({ snapshot, history, entry, name, close }: CorrectionProps): JSX.Element {
  const { id, revision } = snapshot;
  const { seat, index } = entry;
  const [choice, setChoice] = useState<Choice>();
  const [previewed, setPreviewed] = useState<Choice & { revision: number; preview: Preview<MolkkyTypes> }>();
  // A preview holds for one revision, and another phone may throw meanwhile.
  const isCurrent =
    previewed?.label === choice?.label && previewed?.revision === revision && history.revision === revision;
  const plan = isCurrent ? previewed : undefined;
  const once = useOnce();
  const throws = molkkyPossiblePoints(entry.game === null).map((points): Choice => ({
    label: points === 0 ? 'Miss' : String(points),
    action: { type: 'throw', seat, points },
  }));
  const choices: readonly Choice[] = [...throws, { label: 'Foul', action: { type: 'foul', seat } }];

  useEffect(() => {
    if (!choice) return undefined;
    let isLatest = true;
    call('POST /games/:id/preview', { id, body: { amend: { index, action: choice.action } } }).then(
      (preview) => isLatest && setPreviewed({ ...choice, revision, preview: preview as Preview<MolkkyTypes> }),
      (error: unknown) => {
        if (!isLatest) return;
        setChoice(undefined);
        toast((error as Error).message);
      },
    );
    return () => void (isLatest = false);
  }, [id, index, choice, revision]);

  async function apply({ action }: Choice): Promise<void> {
    await call('POST /games/:id/commands', { id, body: { id: commandId(), revision, amend: { index, action } } });
    close();
  }

  const { changes, lost = [] } = (plan && consequencesOf(snapshot, history, plan.preview, name)) ?? {};
  const next = plan?.preview.view.teams[plan.preview.view.turn ?? -1];

  return (
    <>
      <p>
        {sayEvent(entry, name)} What should it have been?
        <small>Undo takes a correction back, and so does correcting it again.</small>
      </p>
      <div class="points correction" role="group" aria-label="The right throw">
        {choices.map(({ label, action }) => (
          <button key={label} aria-pressed={choice?.label === label} onClick={() => setChoice({ label, action })}>
            {label}
          </button>
        ))}
      </div>
      <div class="stack" role="status">
        {changes?.length === 0 && <p>No score changes.</p>}
        {changes?.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {next && <p>{next.seat < snapshot.view.teams.length ? name(next.seat) : next.name} then throws next.</p>}
        {lost.map((line) => (
          <p key={line} class="problem">
            These would no longer count, and leave the sheet: {line}
          </p>
        ))}
      </div>
      {plan && (
        <button
          class="primary"
          data-question={`${plan.label} ${plan.revision}`}
          onClick={() => once(() => apply(plan))}
        >
          Correct it
        </button>
      )}
    </>
  );
}

type Throws = Pick<History<MolkkyTypes>, 'revision' | 'steps' | 'dropped' | 'reasons'>;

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
  return { revision, steps: history.steps.slice(0, step), dropped: [], reasons: [] };
}
