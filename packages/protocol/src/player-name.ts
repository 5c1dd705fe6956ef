import type { Seat } from '@tablelit/core';
import { nameKey, type Person } from './people.ts';
import type { Player } from './snapshot.ts';

/** Each name holds up to its hue, in degrees. */
const HUES = [
  [15, 'Red'],
  [42, 'Orange'],
  [70, 'Yellow'],
  [165, 'Green'],
  [200, 'Cyan'],
  [255, 'Blue'],
  [295, 'Purple'],
  [345, 'Pink'],
] as const;

/** Of a `#rrggbb`. */
function colorName(hex: string): string {
  const level = (start: number) => parseInt(hex.slice(start, start + 2), 16);
  const [red, green, blue] = [level(1), level(3), level(5)];
  const most = Math.max(red, green, blue);
  if (most < 40) return 'Black';
  if (most - Math.min(red, green, blue) < 30) return most > 190 ? 'White' : 'Grey';
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  return HUES.find(([upTo]) => (hue + 360) % 360 < upTo)?.[1] ?? 'Red';
}

export function personName({ name, color }: Pick<Person, 'name' | 'color'>): string {
  return name ?? colorName(color);
}

/** A player goes by their name, or else their colour, like "Red" or "Red bot". Namesakes get their colour, or else their seat's number. */
export function playerName(players: readonly Player[], seat: Seat): string {
  const plain = (player: Player) => player.name ?? `${colorName(player.color)}${player.bot ? ' bot' : ''}`;
  const player = players.find((candidate) => candidate.seat === seat);
  if (!player) return `Seat ${seat + 1}`;
  const namesakes = players.filter((other) => other !== player && plain(other) === plain(player));
  if (namesakes.length === 0) return plain(player);
  const color = colorName(player.color);
  const isDistinct = namesakes.every((other) => colorName(other.color) !== color);
  return isDistinct ? `${plain(player)} (${color.toLowerCase()})` : `${plain(player)} ${seat + 1}`;
}

/** What to call someone among all who have their name, the longest bearer first. They are told apart as players are. */
export function personLabel(person: Person, bearers: readonly Person[]): string {
  const name = personName(person);
  const namesakes = bearers.filter((other) => nameKey(personName(other)) === nameKey(name));
  const place = namesakes.findIndex(({ id }) => id === person.id);
  const players = namesakes.map(({ color }, seat) => ({ seat, name, color }));
  return place < 0 ? name : playerName(players, place);
}
