/** What Ludo's pages and the board's panel both say. */
import type { LudoBoard, LudoMove, LudoView, Phrase, Seat } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { NameOf } from '../words.ts';
import type { Animation } from './animation.ts';

export function describeAnimation(animation: Animation, nameOf: NameOf): Phrase {
  const name = nameOf(animation.seat);
  switch (animation.type) {
    case 'noMove':
      return phrase('ludo.now.no-move', { name, die: animation.die });
    case 'thirdSix':
      return phrase('ludo.now.third-six', { name });
    case 'step':
      return phrase('ludo.now.moves', { name });
    case 'capture':
      return phrase('ludo.now.captures', { name, victim: nameOf(animation.capture.victim) });
    case 'finish':
      return phrase('ludo.now.home', { name });
  }
}

/** A sentence in the imperative, with no full stop. The squares have no numbers, so a move is known by how far it leaves to go. */
export function describeMove({ from, to, path, captures }: LudoMove, board: LudoBoard, name: NameOf): Phrase {
  const victims = captures.map(name);
  const [left, square] = [board.home - to, to - board.laneStart + 1];
  if (from < 0) return phrase(victims.length > 0 ? 'ludo.move.enter-capture' : 'ludo.move.enter', { victims });
  if (to < board.laneStart) return phrase(victims.length > 0 ? 'ludo.move.capture' : 'ludo.move.on', { victims, left });
  if (to < from + path.length) return phrase('ludo.move.bounce', { square });
  if (from >= board.home || to < board.home) return phrase('ludo.move.lane', { square });
  return board.home === board.laneEnd ? phrase('ludo.move.home') : phrase('ludo.move.home-lane', { square });
}

export function describeWin(winners: readonly Seat[], name: NameOf): Phrase {
  return phrase('ludo.now.won', { names: winners.map(name), count: winners.length });
}

/** What is special about the roll that is due, if anything is. */
export function describeNextRoll({ sixes, tries, rules }: LudoView): Phrase | undefined {
  if (tries > 0) return phrase('ludo.now.try', { number: tries + 1 });
  return sixes >= 2 && rules.thirdSix !== 'free' ? phrase('ludo.now.two-sixes') : undefined;
}
