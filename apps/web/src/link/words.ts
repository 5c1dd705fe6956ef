/** What a linked board plays, in words. */
import type { Seat } from '@tablelit/core';
import type { LinkShare, Person } from '@tablelit/protocol';
import { namesOfPeople } from '../phones/invitees.ts';
import { listOf } from '../shell/words.ts';

function seatWords(seats: readonly Seat[]): string {
  const numbers = seats.toSorted((a, b) => a - b).map((seat) => `${seat + 1}`);
  return `${seats.length > 1 ? 'seats' : 'seat'} ${listOf(numbers)}`;
}

function butWords({ except = [] }: LinkShare, people: readonly Person[]): string {
  return except.length > 0
    ? ` but those of ${listOf(namesOfPeople(people, except)) || "some of the host's people"}`
    : '';
}

/** It follows "A board". An invite that has no people goes by its seats. */
export function shareWords(share: LinkShare, people: readonly Person[]): string {
  const { seats } = share;
  if (seats === 'all') return `with every seat${butWords(share, people)}`;
  const names = namesOfPeople(people, share.people);
  return names.length > 0 || seats.length === 0 ? `for ${listOf(names) || 'nobody'}` : `with ${seatWords(seats)}`;
}

/** What is left to a board whose invite has no people. */
export function watchingWords({ seats, everySeat }: LinkShare): string {
  const watches = 'It has no people, so it only watches';
  if (everySeat || seats === 'all') return `${watches} where hands are secret, apart from seats with no name.`;
  return seats.length > 0 ? `${watches}, unless nobody is named in ${seatWords(seats)}.` : `${watches}.`;
}

/** Who plays where in a game that a guest starts at its host. */
export function startWords(share: LinkShare, people: readonly Person[]): string {
  const { seats, everySeat } = share;
  const names = namesOfPeople(people, share.people);
  const atHost = "plays at the host's board, unless the host hands them over under Link a board.";
  if (everySeat || seats === 'all') {
    const whom = listOf([...names, 'anyone new or unnamed']);
    return `In a game that hides nothing, this board plays every seat${butWords(share, people)}. Where hands are secret it plays ${whom}, and everyone else ${atHost}`;
  }
  const unless =
    names.length > 0 ? ` as long as ${listOf(names)} ${names.length > 1 ? 'sit' : 'sits'} in no other` : '';
  const whom = [listOf(names), seats.length > 0 && `anyone new or unnamed in ${seatWords(seats)}${unless}`].filter(
    Boolean,
  );
  if (whom.length === 0) return `This board only watches. Everyone, unnamed seats included, ${atHost}`;
  return `This board plays ${whom.join(', and ')}. Everyone else, newcomers and unnamed seats included, ${atHost}`;
}
