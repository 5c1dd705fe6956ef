/** What a linked board plays, in words. */
import type { LinkShare, Person } from '@tablelit/protocol';
import { namesOfPeople } from '../phones/invitees.ts';
import { t } from '../shell/say.ts';

function seatNumbers({ seats }: LinkShare): readonly string[] {
  return seats === 'all' ? [] : seats.toSorted((a, b) => a - b).map((seat) => `${seat + 1}`);
}

/** Which case of a message fits an invite for every seat. A guest may not know those whom the host has kept back. */
function everySeatOf({ except = [] }: LinkShare, people: readonly Person[]) {
  const names = namesOfPeople(people, except);
  return { kind: except.length === 0 ? 'all' : names.length > 0 ? 'except' : 'unknown', names };
}

/** An invite that has no people goes by its seats. */
function termsOf(share: LinkShare, people: readonly Person[]) {
  const seats = seatNumbers(share);
  if (share.seats === 'all') return { ...everySeatOf(share, people), seats };
  const names = namesOfPeople(people, share.people);
  return { kind: names.length > 0 ? 'people' : seats.length > 0 ? 'seats' : 'nobody', names, seats };
}

/** What a host calls a board that it has invited, like "A board for Anna". */
export function boardWords(share: LinkShare, people: readonly Person[]): string {
  const { kind, names, seats } = termsOf(share, people);
  return t('link.share.board', { kind, names, seats, count: seats.length });
}

/** The same as the guest says it, like "Linked, for Anna". */
export function linkedWords(share: LinkShare, people: readonly Person[]): string {
  const { kind, names, seats } = termsOf(share, people);
  return t('link.share.linked', { kind, names, seats, count: seats.length });
}

/** What is left to a board whose invite has no people. */
export function watchingWords(share: LinkShare): string {
  if (share.everySeat || share.seats === 'all') return t('link.watching.secret');
  const seats = seatNumbers(share);
  return seats.length > 0 ? t('link.watching.seats', { seats, count: seats.length }) : t('link.watching');
}

/** Who plays where in a game that a guest starts at its host. */
export function startWords(share: LinkShare, people: readonly Person[]): string {
  const names = namesOfPeople(people, share.people);
  if (share.everySeat || share.seats === 'all') {
    const { kind, names: kept } = everySeatOf(share, people);
    const open = t('link.start.open', { kind, names: kept });
    return `${open} ${t('link.start.secret', { names: [...names, t('link.start.anyone')] })}`;
  }
  const seats = seatNumbers(share);
  const count = seats.length;
  if (names.length === 0 && count === 0) return t('link.start.nobody');
  const plays =
    count === 0
      ? t('link.start.people', { names })
      : names.length === 0
        ? t('link.start.seats', { seats, count })
        : t('link.start.both', { names, people: names.length, seats, count });
  return `${plays} ${t('link.start.others')}`;
}
