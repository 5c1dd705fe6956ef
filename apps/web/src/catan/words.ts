/** Catan's log. */
import { catanWords, sentences, type NameOf } from '@tablelit/controls';
import type { CatanCards, CatanDevelopment, CatanEvent, CatanView, Phrase, Seat, Text, Values } from '@tablelit/core';
import { phrase, type Key } from '@tablelit/messages';

const { describeCards, describeCount, describeHarvest, describePlace } = catanWords;

export const cardName = (card: CatanDevelopment): Phrase => phrase('catan.development', { card });
export const awardName = (award: string): Phrase => phrase('catan.award', { award });

export function termsOf({ give, get }: Readonly<Record<'give' | 'get', CatanCards>>): Record<'give' | 'get', Phrase> {
  return { give: describeCards(give), get: describeCards(get) };
}

/** A shared screen is sent a seat's secrets too, so they show only if the `reader`, whose hand is shown, is in on them. */
export function logLine(
  event: CatanEvent,
  name: NameOf,
  { board }: CatanView,
  reader?: Seat,
): { seat?: Seat; text: Text } | undefined {
  if (event.type === 'gameOver') {
    if (event.winner === null) return { text: phrase('catan.log.stalled') };
    return { seat: event.winner, text: phrase('catan.log.won', { name: name(event.winner) }) };
  }
  if (event.type === 'awardChanged') {
    const award = awardName(event.award);
    if (event.seat === null) return { text: phrase('catan.log.award-lost', { award }) };
    return { seat: event.seat, text: phrase('catan.log.award', { name: name(event.seat), award }) };
  }
  const { seat } = event;
  const knows = reader === seat || (event.type === 'stole' && reader === event.victim);
  const line = (key: Key, values?: Values) => ({ seat, text: phrase(key, { name: name(seat), ...values }) });
  switch (event.type) {
    case 'built':
      return line('catan.log.built', { piece: event.piece, place: describePlace(board, event.at) });
    case 'removed':
      if (event.owner === seat) return line('catan.log.removed', { piece: event.piece });
      return line('catan.log.removed-other', { owner: name(event.owner), piece: event.piece });
    case 'startingCards':
      return line('catan.log.starts', { cards: describeCards(event.cards) });
    case 'rolled': {
      const { text } = line('catan.log.rolled', { total: event.dice[0] + event.dice[1] });
      return { seat, text: sentences(text, describeHarvest(event, name)) };
    }
    case 'discarded':
      if (!knows || !event.cards) return line('catan.log.discarded-hidden', { count: event.count });
      return line('catan.log.discarded', { cards: describeCards(event.cards) });
    case 'robberMoved':
      return line('catan.log.robber', { place: describePlace(board, event.to) });
    case 'stole':
      if (!knows || !event.resource) return line('catan.log.stole-hidden', { victim: name(event.victim) });
      return line('catan.log.stole', { cards: describeCount(event.resource, 1), victim: name(event.victim) });
    case 'boughtCard':
      if (!knows || !event.card) return line('catan.log.bought-hidden');
      return line('catan.log.bought', { card: cardName(event.card) });
    case 'playedCard':
      if (event.card === 'knight') return line('catan.log.played-knight');
      return line('catan.log.played', { card: cardName(event.card) });
    case 'tookFromBank':
      return line('catan.log.took', { cards: describeCards(event.cards) });
    case 'monopolised': {
      const losses = event.taken.flatMap((count, other) =>
        count > 0 ? phrase('catan.log.monopoly-loss', { count, name: name(other) }) : [],
      );
      return line('catan.log.monopoly', { resource: event.resource, losses, count: losses.length });
    }
    case 'tradedWithBank':
      return line('catan.log.bank', { give: describeCount(event.give, event.rate), get: describeCount(event.get, 1) });
    case 'offered':
      if (event.to === null) return line('catan.log.offered-all', termsOf(event));
      return line('catan.log.offered', { other: name(event.to), ...termsOf(event) });
    case 'accepted':
    case 'declined':
    case 'withdrew':
      return line('catan.log.answered', { type: event.type });
    case 'traded':
      return line('catan.log.traded', { other: name(event.with), ...termsOf(event) });
    case 'knightsSet':
      return line('catan.log.knights', { count: event.count });
    case 'pointCardsSet':
      return line('catan.log.point-cards', { count: event.count });
    case 'turnBegan':
      return event.paired ? line('catan.log.paired') : undefined;
  }
}
