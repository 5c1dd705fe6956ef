/** What the page says above the board. */
import { ludoWords, sentences, type ludoAnimation, type NameOf } from '@tablelit/controls';
import type { LudoEvent, LudoTypes, LudoView, Phrase, Seat, Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { playerText, type Snapshot } from '@tablelit/protocol';

/** Why the last roll had no move. Short, since it shares two lines. */
export function whyNoMove(events: readonly LudoEvent[], view: LudoView, nameOf: NameOf): Phrase | undefined {
  const event = events.find((one) => one.type === 'noMove');
  if (!event) return undefined;
  const { seat, die } = event;
  const name = nameOf(seat);
  const { board, rules, players } = view;
  const tokens = players.find((player) => player.seat === seat)?.tokens ?? [];
  const out = tokens.filter((at) => at >= 0 && at < board.home);
  if (die === 6 && tokens.includes(-1)) return phrase('ludo.why.exit-blocked', { name });
  if (out.length === 0) return phrase('ludo.why.needs-six', { name });
  const farthest = rules.bounce ? 2 * board.laneEnd - board.laneStart : board.laneEnd;
  return out.every((at) => at + die > farthest)
    ? phrase('ludo.why.overshoots', { name, die })
    : phrase('ludo.why.blocked', { name });
}

/** Whose turn it is, and what to do next. */
export function prompt(
  snapshot: Snapshot<LudoTypes>,
  seats: readonly Seat[],
  animation: ludoAnimation.Animation | undefined,
): { seat: Seat | undefined; headline: Text; hint: Text } {
  const { view, players, result, settings } = snapshot;
  const nameOf = (seat: Seat) => playerText(players, seat);
  if (view.turn === null) {
    const winners = result?.ranking[0] ?? [];
    return { seat: winners[0], headline: ludoWords.describeWin(winners, nameOf), hint: phrase('ludo.game-over') };
  }
  const { turn: seat, die } = view;
  const name = nameOf(seat);
  const isOurs = seats.includes(seat);
  const isYou = isOurs && seats.length === 1;
  if (die !== null) {
    const pick = phrase(view.moves.length === 1 ? 'ludo.prompt.one-move' : 'ludo.prompt.pick');
    return {
      seat,
      headline: isYou ? phrase('ludo.prompt.you-rolled', { die }) : phrase('ludo.now.rolled', { name, die }),
      hint: isOurs ? pick : phrase('ludo.prompt.choosing', { name }),
    };
  }
  // It outlasts the animation, which is too short for a child to read.
  const why = whyNoMove(snapshot.events, view, nameOf);
  if (animation)
    return {
      seat: animation.seat,
      headline: ludoWords.describeAnimation(animation, nameOf),
      hint: sentences(why, isYou ? phrase('ludo.prompt.you-next') : phrase('ludo.prompt.next', { name })),
    };
  const roll = phrase(settings.realDice ? 'ludo.prompt.real-die' : 'ludo.prompt.roll');
  return {
    seat,
    headline: isYou ? phrase('ludo.prompt.your-turn') : phrase('ludo.prompt.turn', { name }),
    hint: sentences(why, ludoWords.describeNextRoll(view), isOurs ? roll : phrase('ludo.prompt.waiting', { name })),
  };
}
