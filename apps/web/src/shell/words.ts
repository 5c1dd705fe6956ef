/** Names, lists, numbers and dates, as the reader's language writes them. */
import { personAmong, personText, playerText, type Person, type Player } from '@tablelit/protocol';
import { locale } from './language.ts';
import { listOf, say, t } from './say.ts';

export { listOf };

/** Someone with no name goes by their colour, so this is for showing and never for storing. */
export function playerName(players: readonly Player[], seat: number): string {
  return say(playerText(players, seat, say));
}

export function personName(person: Pick<Person, 'name' | 'color'>): string {
  return say(personText(person));
}

export function personLabel(person: Person, bearers: readonly Person[]): string {
  return say(personAmong(person, bearers, say));
}

/** The level of one of our bots. Someone's own goes by its id. */
export function botName(id: string): string {
  return t('shell.bot', { id, own: capitalised(id) });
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
  return listOf(names.length > 4 ? [...names.slice(0, 3), t('common.more-names', { count: names.length - 3 })] : names);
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
  return new Date(iso).toLocaleString(locale(), {
    year,
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
}

export function ordinal(place: number): string {
  return t('common.place', { place });
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale(), options);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name from the code as words, like "Points to win" for `pointsToWin`. It is for someone's own game, and is not translated. */
export function spelt(name: string): string {
  return capitalised(name.replace(/([a-z\d])([A-Z])|[-_]+/g, '$1 $2').toLowerCase());
}

/** The table takes a name as one line, and a pasted one may have a tab in it. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');
}
