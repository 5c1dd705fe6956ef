import { playerName, type Player } from '@tablelit/protocol';

export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

export function namesOf(
  players: readonly Player[],
  seats: readonly number[] = players.map(({ seat }) => seat),
): string {
  return listOf(seats.map((seat) => playerName(players, seat)));
}

/** For a line in a list, where a whole tournament would not fit. */
export function someNamesOf(players: readonly Player[]): string {
  const names = players.map(({ seat }) => playerName(players, seat));
  return listOf(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names);
}

export function colorOf(players: readonly Player[], seat: number | null | undefined): string | undefined {
  return players.find((player) => player.seat === seat)?.color;
}

/** As a date field writes it, like 2026-03-29, by this device's clock. */
export function dayOf(time: Date): string {
  return new Date(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate())).toISOString().slice(0, 10);
}

export function when(iso: string): string {
  const year = new Date(iso).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return new Date(iso).toLocaleString(undefined, {
    year,
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
}

export function ordinal(place: number): string {
  const endings: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };
  return `${place}${endings[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

/** A name from the code as words, like "Points to win" for `pointsToWin`. */
export function spelt(name: string): string {
  return capitalised(name.replace(/([a-z\d])([A-Z])|[-_]+/g, '$1 $2').toLowerCase());
}

/** The table takes a name as one line, and a pasted one may have a tab in it. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');
}
