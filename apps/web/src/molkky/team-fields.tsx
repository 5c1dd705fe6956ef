import type { MolkkyTeam } from '@tablelit/core';
import type { JSX } from 'preact';
import { Switch } from '../shell/fields.tsx';
import { oneLine } from '../shell/words.ts';

/** A team as it is being typed. */
export interface TeamDraft {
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

interface Props {
  readonly seat: number;
  readonly draft: TeamDraft;
  readonly onChange: (draft: TeamDraft) => void;
}

export function TeamFields({ seat, draft, onChange }: Props): JSX.Element {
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
