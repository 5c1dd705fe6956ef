/** Ludo's log and advice. */
import { ludoWords, sentences, type NameOf } from '@tablelit/controls';
import type { LudoAction, LudoEvent, LudoMove, LudoRules, LudoView, Phrase, Seat, Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';

export const ruleName = (rule: keyof LudoRules): Phrase => phrase('ludo.rule', { rule });
export const teamName = (index: number): Phrase => phrase('ludo.team', { letter: 'ABCDEF'.charAt(index) });

/** Teams are lettered in the order of the seats, and whoever has no partner is a team of one. */
function teamOf({ players, teams }: LudoView, seat: Seat): Phrase {
  const firstOf = (member: Seat) => teams.find((partners) => partners.includes(member))?.[0] ?? member;
  return teamName([...new Set(players.map((player) => firstOf(player.seat)))].indexOf(firstOf(seat)));
}

export function standing(view: LudoView, seat: Seat): Phrase {
  const { players, board, teams } = view;
  const { tokens = [], place = null } = players.find((player) => player.seat === seat) ?? {};
  if (place !== null) return phrase('ludo.standing.finished', { place });
  const home = tokens.filter((at) => at >= board.home).length;
  const out = tokens.filter((at) => at >= 0).length - home;
  if (teams.length === 0) return phrase('ludo.standing', { out, home });
  return phrase('ludo.standing.team', { team: teamOf(view, seat), out, home });
}

export function logLine(event: LudoEvent, name: NameOf, view: LudoView): { seat?: Seat; text: Text } | undefined {
  if (event.type === 'gameOver') return undefined;
  if (event.type !== 'rulesChanged') return { seat: event.seat, text: describeEvent(event, name, view) };
  const changes = event.changed.map((rule) =>
    phrase('ludo.log.rule', { rule: ruleName(rule), value: JSON.stringify(event.rules[rule]) }),
  );
  return changes.length > 0 ? { text: sentences(...changes) } : undefined;
}

function describeEvent(event: Extract<LudoEvent, { seat: Seat }>, nameOf: NameOf, { board }: LudoView): Phrase {
  const name = nameOf(event.seat);
  switch (event.type) {
    case 'rolled':
      return phrase('ludo.log.rolled', { name, die: event.die });
    case 'noMove':
      return phrase('ludo.log.no-move', { name });
    case 'thirdSix':
      return phrase('ludo.log.third-six', { name, count: event.returned.length });
    case 'moved':
      if (event.from < 0) return phrase('ludo.log.entered', { name });
      if (event.to < board.laneStart) return phrase('ludo.log.moved', { name, die: event.die });
      if (event.from < board.home && event.to >= board.home) return phrase('ludo.log.home', { name });
      return phrase(event.to < event.from + event.die ? 'ludo.log.bounced' : 'ludo.log.lane', { name });
    case 'captured':
      return phrase('ludo.log.captured', { name, victim: nameOf(event.victim) });
    case 'allHome':
      return phrase('ludo.log.all-home', { name });
    case 'finished':
      return phrase('ludo.log.finished', { name, place: event.place });
  }
}

/** A bot may name any token of a stack, and the view lists that move once. */
export function advisedMove(action: LudoAction, { players, moves }: LudoView): LudoMove | undefined {
  const tokens = players.find(({ seat }) => seat === action.seat)?.tokens;
  return moves.find(({ from }) => action.type === 'move' && from === tokens?.[action.token]);
}

export function advise(action: LudoAction, view: LudoView, name: NameOf): Phrase {
  const move = advisedMove(action, view);
  if (!move) return phrase('ludo.advice.roll');
  const words = ludoWords.describeMove(move, view.board, name);
  return phrase('ludo.advice.move', { move: words, number: view.moves.indexOf(move) + 1 });
}
