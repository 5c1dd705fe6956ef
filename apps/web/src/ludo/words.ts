import { ludoStory } from '@tablelit/controls';
import type { LudoAction, LudoBoard, LudoEvent, LudoMove, LudoRules, LudoTypes, LudoView, Seat } from '@tablelit/core';
import { playerName, type Snapshot } from '@tablelit/protocol';
import { capitalised, counted, ordinal } from '../shell/words.ts';

export const RULE_NAMES: Readonly<Record<keyof LudoRules, string>> = {
  tokenCount: 'Tokens each',
  startOut: 'One token starts out',
  mustEnter: 'Entering is compulsory',
  mustClear: 'Clear the entry square',
  mustCapture: 'Capturing is compulsory',
  threeTries: 'Three tries',
  rollAfterCapture: 'A capture rolls again',
  rollAfterHome: 'A token home rolls again',
  thirdSix: 'A third six',
  stacks: 'Stacks',
  safeHome: 'Safe home',
  safeSquares: 'Safe squares',
  jumpInLane: 'Jumping in the lane',
  bounce: 'Bouncing back',
  capturePartners: 'Partners capture each other',
};

export function teamName(index: number): string {
  return `Team ${'ABCDEF'.charAt(index)}`;
}

/** Teams are lettered in the order of the seats, and whoever has no partner is a team of one. */
function teamOf({ players, teams }: LudoView, seat: Seat): string {
  const firstOf = (member: Seat) => teams.find((partners) => partners.includes(member))?.[0] ?? member;
  return teamName([...new Set(players.map((player) => firstOf(player.seat)))].indexOf(firstOf(seat)));
}

export function standing(view: LudoView, seat: Seat): string {
  const { players, board, teams } = view;
  const { tokens = [], place = null } = players.find((player) => player.seat === seat) ?? {};
  if (place !== null) return `Finished ${ordinal(place)}`;
  const home = tokens.filter((at) => at >= board.home).length;
  const out = tokens.filter((at) => at >= 0).length - home;
  return `${teams.length > 0 ? `${teamOf(view, seat)} · ` : ''}${out} out · ${home} home`;
}

export function tell(
  event: LudoEvent,
  name: ludoStory.Naming,
  { board }: LudoView,
): { seat?: Seat; text: string } | undefined {
  if (event.type === 'gameOver') return undefined;
  if (event.type !== 'rulesChanged')
    return { seat: event.seat, text: `${name(event.seat)} ${deed(event, board, name)}` };
  const changes = event.changed.map((rule) => {
    const value = event.rules[rule];
    return `${RULE_NAMES[rule]}: ${value === true ? 'now on' : value === false ? 'now off' : 'changed'}.`;
  });
  return changes.length > 0 ? { text: changes.join(' ') } : undefined;
}

function deed(event: Extract<LudoEvent, { seat: Seat }>, board: LudoBoard, name: ludoStory.Naming): string {
  switch (event.type) {
    case 'rolled':
      return `rolled a ${event.die}.`;
    case 'noMove':
      return 'had no move.';
    case 'thirdSix':
      return `lost the turn to a third six${event.returned.length > 0 ? `, and ${counted(event.returned.length, 'token')} went back` : ''}.`;
    case 'moved':
      if (event.from < 0) return 'brought a token out.';
      if (event.to < board.laneStart) return `moved ${counted(event.die, 'square')}.`;
      if (event.from < board.home && event.to >= board.home) return 'brought a token home.';
      return event.to < event.from + event.die ? 'bounced back in the lane.' : 'moved up the lane.';
    case 'captured':
      return `captured ${name(event.victim)}!`;
    case 'allHome':
      return 'is home, and waits for a partner.';
    case 'finished':
      return `finished ${ordinal(event.place)}!`;
  }
}

/** A bot may name any token of a stack, and the view tells that move once. */
export function advisedMove(action: LudoAction, { players, moves }: LudoView): LudoMove | undefined {
  const tokens = players.find(({ seat }) => seat === action.seat)?.tokens;
  return moves.find(({ from }) => action.type === 'move' && from === tokens?.[action.token]);
}

export function advise(action: LudoAction, view: LudoView, name: ludoStory.Naming): string {
  const move = advisedMove(action, view);
  if (!move) return 'Roll the die.';
  return `${capitalised(ludoStory.describeMove(move, view.board, name))}: move ${view.moves.indexOf(move) + 1}.`;
}

/** Why the last roll had no move, as a sentence with a space after it. Short, since it shares two lines. */
export function whyNoMove(events: readonly LudoEvent[], view: LudoView, name: ludoStory.Naming): string {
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
  beat: ludoStory.Beat | undefined,
): { seat: Seat | undefined; headline: string; hint: string } {
  const { view, players, result, settings } = snapshot;
  const name = (seat: Seat) => playerName(players, seat);
  if (view.turn === null) {
    const winners = result?.ranking[0] ?? [];
    return { seat: winners[0], headline: ludoStory.describeWin(winners, name), hint: 'The game is over.' };
  }
  const seat = view.turn;
  const isOurs = seats.includes(seat);
  const isYou = isOurs && seats.length === 1;
  if (view.die !== null) {
    const pick =
      view.moves.length === 1 ? 'There is one move. Tap the token to play it.' : 'Tap a numbered token to move it.';
    return {
      seat,
      headline: `${isYou ? 'You' : name(seat)} rolled a ${view.die}`,
      hint: isOurs ? pick : `${name(seat)} is choosing a move.`,
    };
  }
  const roll = settings.realDice ? 'Roll your die, and tap what it showed.' : 'Tap the die to roll.';
  // It outlasts the beat, which is too short for a child to read.
  const why = whyNoMove(snapshot.events, view, name);
  const hint = why + ludoStory.describeRun(view) + (isOurs ? roll : `Waiting for ${name(seat)} to roll.`);
  if (beat)
    return {
      seat: beat.seat,
      headline: `${name(beat.seat)} ${ludoStory.describeBeat(beat, name)}`,
      hint: why + (isYou ? 'You are next.' : `${name(seat)} is next.`),
    };
  return { seat, headline: isYou ? 'Your turn' : `${name(seat)}'s turn`, hint };
}
