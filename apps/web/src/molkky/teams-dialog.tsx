import type { NameOf } from '@tablelit/controls';
import type { MolkkyAction, MolkkyView, Seat } from '@tablelit/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DialogButton } from '../shell/dialog.tsx';
import { NO_TEAM, TeamFields, teamOf } from './team-fields.tsx';

interface Props {
  readonly view: MolkkyView;
  readonly name: NameOf;
  readonly act: (action: MolkkyAction) => void;
}

export function TeamsButton(props: Props): JSX.Element {
  return (
    <DialogButton title="Teams" label="A team joins or leaves">
      {/* A team that joins empties the form. */}
      {() => <Teams key={props.view.teams.length} {...props} />}
    </DialogButton>
  );
}

function Teams({ view, name, act }: Props): JSX.Element {
  const [draft, setDraft] = useState(NO_TEAM);
  const [leaving, setLeaving] = useState<Seat>();
  const { teams } = view;
  const seat = teams.length;
  if (leaving !== undefined && teams[leaving]?.left === false) {
    return (
      <div class="stack" data-question={leaving}>
        <p role="alert">
          Does {name(leaving)} leave the match? {costOfLeaving(view, leaving, name)}
        </p>
        <div class="row">
          <button ref={focus} onClick={() => setLeaving(undefined)}>
            No, it stays
          </button>
          <button class="primary" onClick={() => act({ type: 'leave', seat: leaving })}>
            Yes, it leaves
          </button>
        </div>
      </div>
    );
  }
  return (
    <>
      <ul class="list">
        {teams.map((team) => (
          <li key={team.seat}>
            <span class="what">{name(team.seat)}</span>
            <button aria-label={`${name(team.seat)} leaves`} disabled={team.left} onClick={() => setLeaving(team.seat)}>
              {team.left ? 'Left' : 'Leaves'}
            </button>
          </li>
        ))}
      </ul>
      <h3>A late team</h3>
      <TeamFields seat={seat} draft={draft} onChange={setDraft} />
      <button
        class="primary"
        data-question={seat}
        onClick={() => act({ type: 'join', seat, team: teamOf(draft, seat) })}
      >
        Join
      </button>
    </>
  );
}

/** The button that had the focus has gone, and the safe answer takes it. */
function focus(button: HTMLElement | null): void {
  button?.focus();
}

function costOfLeaving({ teams, phase, game }: MolkkyView, seat: Seat, name: NameOf): string {
  const others = teams.filter((team) => team.seat !== seat && !team.left);
  const [last, ...rest] = others.filter(({ out }) => !out);
  if (others.length === 1 && others[0]) return `That ends the match, and ${name(others[0].seat)} wins.`;
  if (phase === 'game' && last && rest.length === 0) return `That ends game ${game}, and ${name(last.seat)} wins it.`;
  return 'It throws no more, and ranks last.';
}
