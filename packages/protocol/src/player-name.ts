import { formatText, type Seat, type Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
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

/** Where the rules need a name for every team, one that nobody named is stored as this, in any language. */
const UNNAMED_TEAM = /^Team (\d+)$/;

export function isUnnamedTeam(name: string): boolean {
  return UNNAMED_TEAM.test(name);
}

/** A stored name, for showing. */
export function nameText(name: string): Text {
  const number = UNNAMED_TEAM.exec(name)?.[1];
  return number ? phrase('player.team', { number }) : name;
}

export function personText({ name, color }: Pick<Person, 'name' | 'color'>): Text {
  return name === undefined ? phrase('player.color', { color: hueOf(color) }) : nameText(name);
}

/** Only the reader's words show that a player called Red has a namesake in the nameless red one. */
type Wording = (text: Text) => string;

/** A player goes by their name, or else their colour, like "Red" or "Red bot". Namesakes get their colour, or else their seat's number. */
export function playerText(players: readonly Player[], seat: Seat, word: Wording = JSON.stringify): Text {
  const player = players.find((candidate) => candidate.seat === seat);
  if (!player) return phrase('player.seat', { number: seat + 1 });
  const plain = (one: Player) =>
    one.name === undefined && one.bot ? phrase('player.bot', { color: personText(one) }) : personText(one);
  const [name, words] = [plain(player), word(plain(player))];
  const namesakes = players.filter((other) => other !== player && word(plain(other)) === words);
  if (namesakes.length === 0) return name;
  const color = hueOf(player.color);
  const isDistinct = namesakes.every((other) => hueOf(other.color) !== color);
  return isDistinct
    ? phrase('player.by-color', { name, color })
    : phrase('player.by-number', { name, number: seat + 1 });
}

/** These repeat the catalogue, and a test keeps them alike. Importing it would add 150 kB to `@tablelit/core`. */
export const nameMessages = {
  'player.bot': '{color} bot',
  'player.by-color':
    '{name} ({color, select, red {red} orange {orange} yellow {yellow} green {green} cyan {cyan} blue {blue} purple {purple} pink {pink} black {black} white {white} other {grey}})',
  'player.by-number': '{name} {number}',
  'player.color':
    '{color, select, red {Red} orange {Orange} yellow {Yellow} green {Green} cyan {Cyan} blue {Blue} purple {Purple} pink {Pink} black {Black} white {White} other {Grey}}',
  'player.seat': 'Seat {number}',
  'player.team': 'Team {number}',
};

const inEnglish: Wording = (text) => formatText(nameMessages, text);

/** In English, for programs. */
export function playerName(players: readonly Player[], seat: Seat): string {
  return inEnglish(playerText(players, seat, inEnglish));
}

/** What to call someone among all who have their name, the longest bearer first. They are told apart as players are. */
export function personAmong(person: Person, bearers: readonly Person[], word: Wording): Text {
  const keyOf: Wording = (text) => nameKey(word(text));
  const own = keyOf(personText(person));
  const namesakes = bearers.filter((other) => keyOf(personText(other)) === own);
  const place = namesakes.findIndex(({ id }) => id === person.id);
  const players = namesakes.map(({ name, color }, seat) => ({ seat, name, color }));
  return place < 0 ? personText(person) : playerText(players, place, keyOf);
}
