/** Reads the original Ludo board's two kinds of save: a `game` message, and the file that its page downloads. */
import { fieldsOf, ludoLayout, type Fields } from '@tablelit/controls';
import type { GameRecord, LudoOptions, RecordedPlayer, Seat, Values, Worded } from '@tablelit/core';
import { describeKeyFault, respeller } from '@tablelit/files/respell';
import { say, type Key } from '@tablelit/messages';
import { z } from 'zod';
import { GARAGE, isHome, placeOf, tileOf, TOKENS } from './embedded-ludo-tiles.ts';

type Refused = { readonly refusal: Worded };

interface Setup {
  readonly options: LudoOptions;
  readonly players: readonly RecordedPlayer[];
}

interface Side {
  readonly seat: Seat;
  readonly places: readonly number[];
  readonly color: string | undefined;
}

class Impossible extends Error {
  readonly refusal: Worded;

  constructor(key: Key, values?: Values) {
    super(key);
    this.refusal = say(key, values);
  }
}

const flag = z.union([z.boolean(), z.int()]);
// Loose, since it saves much that is not loaded.
const saveGuide = z.looseObject({
  General: z.looseObject({ currentPlayer: z.int(), dieValue: z.int() }),
  Players: z.array(
    z.looseObject({ id: z.int(), isActive: flag, isFinished: flag, color: z.string(), Pieces: z.array(z.int()) }),
  ),
  Rules: z.looseObject({ SafeHomeTile: flag }),
});
const respellSave = respeller(saveGuide);
const respellUpload = respeller(saveGuide.extend({ command: z.literal('loadGame'), params: z.unknown() }));

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);
const repeated = (values: readonly number[]) => values.find((value, index) => values.indexOf(value) !== index);

/** `undefined` if the body is no save of the original's. A whole `loadGame` command counts as one. */
export function readEmbeddedLudoSave(body: unknown): { readonly record: GameRecord } | Refused | undefined {
  const { command, params, General, Players } = fieldsOf(respellUpload(body).value);
  if (command !== 'loadGame' && General === undefined && Players === undefined) return undefined;
  const position = readPosition(command === 'loadGame' ? params : body);
  if ('refusal' in position) return position;
  const { options, players } = position;
  return { record: { format: 1, game: 'ludo', options, actions: [], meta: { players } } };
}

export function readPosition(save: unknown): Setup | Refused {
  const { value, faults } = respellSave(save);
  if (faults[0]) return { refusal: describeKeyFault(faults[0]) };
  try {
    const { General, Players, Rules = {} } = fieldsOf(value);
    if (typeof Rules !== 'object' || isList(Rules)) throw new Impossible('save.rules');
    const sides = readSides(Players);
    const options = {
      seats: sides.map(({ seat }) => seat),
      first: nextToRoll(fieldsOf(General), sides),
      rules: { safeHome: readFlag(fieldsOf(Rules).SafeHomeTile, 'SafeHomeTile') },
      tokens: Object.fromEntries(sides.map(({ seat, places }) => [seat, places])),
      // It does not save who finished first.
      finished: sides.filter(({ places }) => isHome(places)).map(({ seat }) => seat),
    };
    return { options, players: sides.map(({ seat, color }) => ({ seat, ...(color && { color }) })) };
  } catch (error) {
    if (error instanceof Impossible) return { refusal: error.refusal };
    throw error;
  }
}

function readSides(players: unknown): readonly Side[] {
  if (!isList(players)) throw new Impossible('save.players');
  const listed = players.map(fieldsOf).map((player) => {
    const seat = ludoLayout.SEATS.find((one) => one === player.id);
    if (seat === undefined) throw new Impossible('save.id');
    return { seat, player };
  });
  const twice = repeated(listed.map(({ seat }) => seat));
  if (twice !== undefined) throw new Impossible('save.twice', { seat: twice });

  const sides = listed
    .filter(({ seat, player }) => readFlag(player.isActive, 'isActive', seat))
    .map(({ seat, player }) => readSide(seat, player))
    .sort((a, b) => a.seat - b.seat);
  if (sides.length < 2) throw new Impossible('save.too-few');
  const tiles = sides.flatMap(({ seat, places }) =>
    places.filter((place) => place !== GARAGE).map((place) => tileOf(seat, 0, place)),
  );
  const shared = repeated(tiles);
  if (shared !== undefined) throw new Impossible('save.shared', { tile: shared });
  return sides;
}

function readSide(seat: Seat, { Pieces: tiles, isFinished, color }: Fields): Side {
  if (!isList(tiles) || tiles.length !== TOKENS.length || !tiles.every((tile) => typeof tile === 'number')) {
    throw new Impossible('save.pieces', { seat });
  }
  const places = tiles.map((tile) => {
    const place = placeOf(seat, tile);
    if (place !== undefined) return place;
    throw new Impossible('save.stray', { seat, tile });
  });
  if (readFlag(isFinished, 'isFinished', seat) && !isHome(places)) {
    throw new Impossible('save.unfinished', { seat });
  }
  return { seat, places, color: readColor(color) };
}

/** With a `dieValue`, the current player has just played it. With none, that player is about to roll. */
function nextToRoll({ currentPlayer, dieValue }: Fields, sides: readonly Side[]): Seat {
  const playing = sides.filter(({ places }) => !isHome(places)).map(({ seat }) => seat);
  if (playing.length < 2) throw new Impossible('save.over');
  const current = sides.find(({ seat }) => seat === currentPlayer)?.seat;
  if (current === undefined) throw new Impossible('save.current');
  if (dieValue !== undefined && ![0, 1, 2, 3, 4, 5, 6].some((face) => face === dieValue)) {
    throw new Impossible('save.die');
  }
  if ((dieValue === undefined || dieValue === 6) && playing.includes(current)) return current;
  return playing.find((seat) => seat > current) ?? Math.min(...playing);
}

function readFlag(value: unknown, name: string, seat?: Seat): boolean {
  if (value === undefined || value === false || value === 0) return false;
  if (value === true || value === 1) return true;
  throw seat === undefined ? new Impossible('save.flag', { name }) : new Impossible('save.flag.player', { name, seat });
}

/** White is mixed into the other three. A colour that is unreadable or dark leaves the seat its own. */
function readColor(color: unknown): string | undefined {
  if (typeof color !== 'string' || !/^#[\da-f]{6}([\da-f]{2})?$/i.test(color) || /^#0+$/.test(color)) return undefined;
  const channel = (at: number) => parseInt(color.slice(at, at + 2) || '0', 16);
  const mixed = [1, 3, 5].map((at) => Math.min(255, channel(at) + channel(7)));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
