/** Entering a team, before a match and during one. */
import type { NameOf } from '@tablelit/controls';
import type { MolkkyAction, MolkkyTeam, MolkkyView, Seat } from '@tablelit/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DialogButton } from '../shell/dialog.tsx';
import { Switch } from '../shell/fields.tsx';
import { oneLine } from '../shell/words.ts';

/** A team as it is being typed. */
interface TeamDraft {
  readonly name: string;
  readonly players: string;
  readonly headStart: string;
  readonly neverOut: boolean;
}

export const NO_TEAM: TeamDraft = { name: '', players: '', headStart: '', neverOut: false };

export function teamOf({ name, players, headStart, neverOut }: TeamDraft, seat: number): MolkkyTeam {
  const names = players.split(/[,;、，]/).map((player) => player.trim());
  return {
    name: name.trim() || `Team ${seat + 1}`,
    players: names.filter(Boolean),
    headStart: Number(headStart),
    neverOut,
  };
}

export function draftOf({ name, players = [], headStart, neverOut = false }: MolkkyTeam): TeamDraft {
  return { name, players: players.join(', '), headStart: String(headStart || ''), neverOut };
}

interface TeamFieldsProps {
  readonly seat: number;
  readonly draft: TeamDraft;
  readonly onChange: (draft: TeamDraft) => void;
}

export function TeamFields({ seat, draft, onChange }: TeamFieldsProps): JSX.Element {
  const field = (name: 'name' | 'players' | 'headStart', label: string) => ({
    // A team that joins late is the option `team`.
    'data-option': `teams.${seat}.${name} team.${name}`,
    'data-label': `${label} of team ${seat + 1}`,
    value: draft[name],
    autocomplete: 'off',
    onInput: (event: Event) => onChange({ ...draft, [name]: oneLine((event.currentTarget as HTMLInputElement).value) }),
  });
  return (
    <div class="team-fields">
      <input
        aria-label={`Name of team ${seat + 1}`}
        placeholder={`Team ${seat + 1}`}
        maxLength={40}
        {...field('name', 'Name')}
      />
      <details>
        <summary aria-label={`Players and handicap of team ${seat + 1}`}>Players and handicap</summary>
        <div class="group">
          <label class="field">
            Players in turn, with commas between
            <input {...field('players', 'Players')} />
          </label>
          <label class="field">
            Head start
            {/* The browser would check a number itself, and say nothing while the field is folded away. */}
            <input inputMode="numeric" maxLength={3} placeholder="0" {...field('headStart', 'Head start')} />
          </label>
          <Switch
            label="Never out"
            hint="For children: misses do not put them out."
            value={draft.neverOut}
            onChange={(neverOut) => onChange({ ...draft, neverOut })}
          />
        </div>
      </details>
    </div>
  );
}

interface TeamsProps {
  readonly view: MolkkyView;
  readonly name: NameOf;
  readonly act: (action: MolkkyAction) => void;
}

export function TeamsButton(props: TeamsProps): JSX.Element {
  return (
    <DialogButton title="Teams" label="A team joins or leaves">
      {/* A team that joins empties the form. */}
      {() => <Teams key={props.view.teams.length} {...props} />}
    </DialogButton>
  );
}

function Teams({ view, name, act }: TeamsProps): JSX.Element {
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
