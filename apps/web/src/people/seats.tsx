/** The seats of a set-up form, for any game that seats one person in each. */
import { seatColor } from '@tablelit/controls';
import type { Seat } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { nameKey, withOwnColors, type NewPlayer, type Player, type Settings } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { PlayerFields } from '../shell/player-fields.tsx';
import { t } from '../shell/say.ts';
import { toast } from '../shell/toast.tsx';
import { suits, titleOfKnown, type Known } from './known.ts';
import { matchAll, type Match } from './matching.ts';
import { isOffered, Picker, Who } from './picker.tsx';
import { useKnown } from './use-known.ts';

export interface Seating {
  readonly known: readonly Known[];
  readonly matches: readonly Match[];
  /** The players as the table takes them. */
  readonly players: readonly NewPlayer[];
  /** The same as the game will show them. */
  readonly shown: readonly Player[];
}

/** `drafts` are the seats that play. A bot's name is only a label. */
export function useSeating(drafts: readonly NewPlayer[], settings: Settings, { isOneEach = false } = {}): Seating {
  const known = useKnown() ?? [];
  const entries = drafts.map(({ name, person, bot }) => (bot ? {} : { name, person, team: false }));
  const matches = matchAll(entries, known, { isOneEach });
  const players = drafts.map(({ seat, name, color, bot }, index) => {
    const match = matches[index];
    return { seat, color, bot, name: bot ? name?.trim() || undefined : match?.name, person: match?.person };
  });
  const colored = withOwnColors(players, (player) => matches[players.indexOf(player)]?.known?.color, settings);
  const shown = colored.map(({ seat, name, color = seatColor(settings, seat), bot }) => ({ seat, name, color, bot }));
  return { known, matches, players, shown };
}

export function isTaken({ name, person, bot }: NewPlayer): boolean {
  return Boolean(name?.trim()) || Boolean(person) || bot !== undefined;
}

interface PickerProps {
  readonly seating: Seating;
  /** The seat that the next person gets, if there is one. */
  readonly free: Seat | undefined;
  readonly onChange: (seat: Seat, changes: Pick<NewPlayer, 'name' | 'person'>) => void;
}

/** One tap seats someone, and another takes them out again. */
export function SeatPicker({ seating: { known, matches, players }, free, onChange }: PickerProps): JSX.Element {
  function pick({ id, name }: Known, isSeated: boolean): void {
    if (isSeated) {
      for (const { seat, person } of players) if (person === id) onChange(seat, { name: undefined, person: undefined });
    } else if (free === undefined) toast(phrase('people.seats-taken'));
    else onChange(free, { name, person: id });
  }
  return (
    <Picker
      label={t('people.to-seat')}
      people={known.filter((person) => isOffered(person) && suits(person, false))}
      picked={matches.map((match) => match.known)}
      onPick={pick}
    />
  );
}

interface FieldsProps {
  readonly seating: Seating;
  readonly draft: NewPlayer;
  readonly settings: Settings;
  readonly botsOf: string | false;
  readonly onChange: (changes: Partial<NewPlayer>) => void;
}

export function SeatFields({ seating, draft, settings, botsOf, onChange }: FieldsProps): JSX.Element {
  const { seat, bot } = draft;
  const index = seating.players.findIndex((player) => player.seat === seat);
  const match = seating.matches[index];
  const color = seating.shown[index]?.color ?? draft.color ?? seatColor(settings, seat);
  const picked = draft.person ? match?.known : undefined;
  const same = seating.players[match?.sameAs ?? -1];
  // Whoever was picked is not the one whose name is typed over theirs.
  function change(changes: Partial<NewPlayer>): void {
    const isRetyped = changes.name !== undefined && nameKey(changes.name) !== nameKey(picked?.name ?? draft.name ?? '');
    onChange(isRetyped ? { ...changes, person: undefined } : changes);
  }
  return (
    <div>
      <PlayerFields
        player={{ seat, bot, color, name: picked ? picked.name : draft.name }}
        placeholder={picked && titleOfKnown(picked)}
        eager
        botsOf={botsOf}
        onChange={change}
      />
      <Who
        place={t('people.which.seat', { number: seat + 1 })}
        entry={draft}
        match={match}
        samePlace={same && t('people.which.seat', { number: same.seat + 1 })}
        onChange={onChange}
      />
    </div>
  );
}
