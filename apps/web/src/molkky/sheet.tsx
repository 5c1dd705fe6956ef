import type { NameOf } from '@tablelit/controls';
import type { MolkkyTypes } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { DialogButton } from '../shell/dialog.tsx';
import { downloadCsv } from '../shell/download.ts';
import { Icon } from '../shell/icon.tsx';
import { describeDropped } from './consequences.ts';
import { Correction } from './correction.tsx';
import { useHistory } from './use-history.ts';
import { sayEvent, type Threw } from './words.ts';

/** A throw, and its place in the record. */
type Entry = Threw & { readonly index: number };

interface Props {
  readonly snapshot: Snapshot<MolkkyTypes>;
  readonly name: NameOf;
  readonly mayCorrect: boolean;
}

export function Sheet({ snapshot, name, mayCorrect }: Props): JSX.Element | null {
  const { view } = snapshot;
  const history = useHistory(snapshot);
  const entries = (history?.steps ?? []).flatMap((events, index) =>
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
    if (!mayCorrect) return <span key={entry.index}>{label}</span>;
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
        {mayCorrect && 'Tap any throw to correct it.'}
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
        <button onClick={() => downloadCsv('molkky-throws', rowsOf(entries, name))}>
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

function rowsOf(entries: readonly Entry[], name: NameOf): readonly (readonly (string | number)[])[] {
  const rows = entries.map(({ game, round, seat, player, points, pins, foul, score }) => [
    ...[game ?? 'Mölkkout', round, name(seat), player ?? '', points],
    ...[pins?.length ? `pins ${pins.join(' ')}` : '', foul ? 'foul' : '', score],
  ]);
  return [['Game', 'Round', 'Team', 'Player', 'Points', 'Pins', 'Foul', 'Score'], ...rows];
}
