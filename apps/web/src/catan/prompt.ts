/** What the page says above the island, and under the hand. */
import { catanWords } from '@tablelit/controls';
import type { CatanTypes, Seat } from '@tablelit/core';
import type { Key } from '@tablelit/messages';
import type { Snapshot } from '@tablelit/protocol';
import { say, t } from '../shell/say.ts';
import { namesOf, playerName } from '../shell/words.ts';
import { awaitsAnswer } from './offer.tsx';
import { cardName, termsOf } from './words.ts';

/** As many secrets as fit on two lines of a phone. */
const MOST_NEWS = 3;

/** What the viewing seat has drawn, stolen or lost since it last ended a turn. A covered hand has nothing to tell. */
export function secretNews({ view, seat, players }: Snapshot<CatanTypes>): string | undefined {
  const secrets = view.players.find((player) => player.seat === seat)?.secrets ?? [];
  const sentences = secrets.map((secret) => {
    if (secret.type === 'boughtCard') return secret.card && t('catan.secret.drew', { card: cardName(secret.card) });
    const cards = secret.resource ? catanWords.describeCount(secret.resource, 1) : t('catan.count.cards', { count: 1 });
    if (secret.seat === seat) return t('catan.secret.stole', { cards, name: playerName(players, secret.victim) });
    return t('catan.secret.lost', { cards, name: playerName(players, secret.seat) });
  });
  return sentences.slice(-MOST_NEWS).join(' ') || undefined;
}

/** What to do next, for a page that plays these seats. */
export function prompt(
  snapshot: Snapshot<CatanTypes>,
  seats: readonly Seat[],
): { seat: Seat | undefined; headline: string; hint: string } {
  const { view, players, result } = snapshot;
  const name = (seat: Seat) => playerName(players, seat);
  const { turn } = view;
  if (turn === null) {
    const winners = result?.ranking[0] ?? [];
    const points = view.players[winners[0] ?? 0]?.points ?? 0;
    const headline = say(catanWords.describeWin(winners, name));
    return { seat: winners[0], headline, hint: t('catan.now.ended', { points }) };
  }

  const mine = seats.includes(turn);
  const headline = mine && seats.length === 1 ? t('catan.now.your-turn') : t('catan.now.turn', { name: name(turn) });
  const withHint = (hint: string) => ({ seat: turn, headline, hint });
  const step = (task: Key, other: Key) =>
    withHint(mine ? t(task, { count: view.freeRoads }) : t(other, { name: name(turn) }));
  const roll = say(catanWords.describeRoll(snapshot, name) ?? '');
  switch (view.phase) {
    case 'placeSettlement':
      return step('catan.do.settlement', 'catan.does.settlement');
    case 'placeRoad':
      return step('catan.do.road', 'catan.does.road');
    case 'freeRoads':
      return step('catan.do.free-roads', 'catan.does.free-roads');
    case 'robber':
      if (roll && view.mode === 'tabletop') return withHint(roll);
      return step('catan.do.robber', 'catan.does.robber');
    case 'discard': {
      const debtors = view.players.flatMap(({ seat, owes }) => (owes > 0 ? seat : []));
      const hint = !debtors.some((seat) => seats.includes(seat))
        ? t('catan.does.discard', { names: namesOf(players, debtors) })
        : seats.length === 1
          ? t('catan.do.discard')
          : t('catan.do.discards', { names: namesOf(players, debtors) });
      return { seat: turn, headline: t('catan.now.seven'), hint };
    }
    case 'roll':
      return step(view.mode === 'full' ? 'catan.advice.roll' : 'catan.do.turn', 'catan.does.roll');
    default: {
      const offer = view.offers.find((open) => seats.length === 1 && awaitsAnswer(open, seats));
      if (offer) return withHint(t('catan.offer.to-you', { name: name(offer.seat), ...termsOf(offer) }));
      if (roll) return withHint(roll);
      return step('catan.do.paired', 'catan.does.paired');
    }
  }
}
