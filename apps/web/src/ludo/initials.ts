/** The letters that tell tokens apart where colours alone cannot. */
import type { Seat } from '@tablelit/core';
import type { Player } from '@tablelit/protocol';
import { locale } from '../shell/language.ts';
import { personName } from '../shell/words.ts';

const lettersOf = (player: Player): readonly string[] => personName(player).match(/\P{M}\p{M}*/gu) ?? [];

/** Colours may begin alike, as Gelb and Grün do. Each then adds the first letter that sets it apart. */
export function initialsOf(players: readonly Player[], seat: Seat): string {
  const player = players.find((one) => one.seat === seat);
  if (!player) return '';
  const letters = lettersOf(player);
  const colors = player.name === undefined ? players.filter(({ name }) => name === undefined).map(lettersOf) : [];
  const alike = colors.filter((other) => other[0] === letters[0] && other.join() !== letters.join());
  const apart = alike.length > 0 ? letters.find((letter, at) => alike.every((other) => other[at] !== letter)) : '';
  return (letters[0] ?? '').toLocaleUpperCase(locale()) + (apart ?? '');
}
