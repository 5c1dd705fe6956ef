import { formatText, type Seat, type Text } from '@tablelit/core';
import { english, phrase } from '@tablelit/messages';
import { nameKey, type Person } from './people.ts';
import type { Player } from './snapshot.ts';

/** Each name holds up to its hue, in degrees. */
const HUES = [
  [15, 'red'],
  [42, 'orange'],
  [70, 'yellow'],
  [165, 'green'],
  [200, 'cyan'],
  [255, 'blue'],
  [295, 'purple'],
  [345, 'pink'],
] as const;

/** Which of the colours that have a name a `#rrggbb` is nearest to. */
function hueOf(hex: string): string {
  const level = (start: number) => parseInt(hex.slice(start, start + 2), 16);
  const [red, green, blue] = [level(1), level(3), level(5)];
  const most = Math.max(red, green, blue);
  if (most < 40) return 'black';
  if (most - Math.min(red, green, blue) < 30) return most > 190 ? 'white' : 'grey';
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  return HUES.find(([upTo]) => (hue + 360) % 360 < upTo)?.[1] ?? 'red';
}

export function personText({ name, color }: Pick<Person, 'name' | 'color'>): Text {
  return name ?? phrase('player.color', { color: hueOf(color) });
}

/** A player goes by their name, or else their colour, like "Red" or "Red bot". Namesakes get their colour, or else their seat's number. */
export function playerText(players: readonly Player[], seat: Seat): Text {
  const player = players.find((candidate) => candidate.seat === seat);
  if (!player) return phrase('player.seat', { number: seat + 1 });
  const plain = (one: Player) =>
    one.name === undefined && one.bot ? phrase('player.bot', { color: personText(one) }) : personText(one);
  const name = plain(player);
  const namesakes = players.filter(
    (other) => other !== player && JSON.stringify(plain(other)) === JSON.stringify(name),
  );
  if (namesakes.length === 0) return name;
  const color = hueOf(player.color);
  const isDistinct = namesakes.every((other) => hueOf(other.color) !== color);
  return isDistinct
    ? phrase('player.by-color', { name, color })
    : phrase('player.by-number', { name, number: seat + 1 });
}

/** In English, for programs. */
export function playerName(players: readonly Player[], seat: Seat): string {
  return formatText(english, playerText(players, seat));
}

/** What to call someone among all who have their name, the longest bearer first. They are told apart as players are. */
export function personAmong(person: Person, bearers: readonly Person[]): Text {
  const { name } = person;
  const keyOf = (one: Person) => (one.name ? `name ${nameKey(one.name)}` : hueOf(one.color));
  const namesakes = bearers.filter((other) => keyOf(other) === keyOf(person));
  const place = namesakes.findIndex(({ id }) => id === person.id);
  const players = namesakes.map(({ color }, seat) => ({ seat, color, ...(name && { name }) }));
  return place < 0 ? personText(person) : playerText(players, place);
}
