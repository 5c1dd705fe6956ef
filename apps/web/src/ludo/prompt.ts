/** What the page says above the board. */
import { ludoWords, sentences, type ludoAnimation, type NameOf } from '@tablelit/controls';
import type { LudoEvent, LudoTypes, LudoView, Seat } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { Snapshot } from '@tablelit/protocol';
import { say } from '../shell/say.ts';
import { playerName } from '../shell/words.ts';

/** Why the last roll had no move, as a sentence with a space after it. Short, since it shares two lines. */
export function whyNoMove(events: readonly LudoEvent[], view: LudoView, name: NameOf): string {
  const event = events.find((one) => one.type === 'noMove');
  if (!event) return '';
  const { seat, die } = event;
  const { board, rules, players } = view;
  const tokens = players.find((player) => player.seat === seat)?.tokens ?? [];
  const out = tokens.filter((at) => at >= 0 && at < board.home);
  if (die === 6 && tokens.includes(-1)) return `${name(seat)}'s way out is blocked. `;
  if (out.length === 0) return `${name(seat)} needs a six to come out. `;
  const farthest = rules.bounce ? 2 * board.laneEnd - board.laneStart : board.laneEnd;
  return out.every((at) => at + die > farthest)
    ? `${name(seat)}'s ${die} would overshoot. `
    : `${name(seat)}'s way is blocked. `;
}

/** Whose turn it is, and what to do next. */
export function prompt(
  snapshot: Snapshot<LudoTypes>,
  seats: readonly Seat[],
  animation: ludoAnimation.Animation | undefined,
): { seat: Seat | undefined; headline: string; hint: string } {
  const { view, players, result, settings } = snapshot;
  const name = (seat: Seat) => playerName(players, seat);
  if (view.turn === null) {
    const winners = result?.ranking[0] ?? [];
    return { seat: winners[0], headline: say(ludoWords.describeWin(winners, name)), hint: 'The game is over.' };
  }
  const seat = view.turn;
  const isOurs = seats.includes(seat);
  const isYou = isOurs && seats.length === 1;
  if (view.die !== null) {
    const pick =
      view.moves.length === 1 ? 'There is one move. Tap the token to play it.' : 'Tap a numbered token to move it.';
    return {
      seat,
      headline: isYou
        ? `You rolled a ${view.die}`
        : say(phrase('ludo.now.rolled', { name: name(seat), die: view.die })),
      hint: isOurs ? pick : `${name(seat)} is choosing a move.`,
    };
  }
  const roll = settings.realDice ? 'Roll your die, and tap what it showed.' : 'Tap the die to roll.';
  // It outlasts the animation, which is too short for a child to read.
  const why = whyNoMove(snapshot.events, view, name);
  const hint =
    why + say(sentences(ludoWords.describeNextRoll(view), isOurs ? roll : `Waiting for ${name(seat)} to roll.`));
  if (animation)
    return {
      seat: animation.seat,
      headline: say(ludoWords.describeAnimation(animation, name)),
      hint: why + (isYou ? 'You are next.' : `${name(seat)} is next.`),
    };
  return { seat, headline: isYou ? 'Your turn' : `${name(seat)}'s turn`, hint };
}
