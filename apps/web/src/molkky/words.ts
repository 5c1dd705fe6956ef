/** Mölkky's log. */
import type { NameOf } from '@tablelit/controls';
import type { MolkkyEvent, Phrase, Seat, Values } from '@tablelit/core';
import { phrase, type Key } from '@tablelit/messages';
import { say } from '../shell/say.ts';

export type Threw = Extract<MolkkyEvent, { type: 'threw' }>;

const THROWS: Readonly<Record<Threw['consequence'], Key>> = {
  none: 'molkky.log.scored',
  finished: 'molkky.log.finished',
  over: 'molkky.log.over',
  dropped: 'molkky.log.dropped',
  out: 'molkky.log.out',
  zeroed: 'molkky.log.zeroed',
};

export function logLine(event: MolkkyEvent, name: NameOf): { seat?: Seat; text: Phrase } | undefined {
  if (event.type === 'matchOver') return undefined;
  if (event.type === 'cutShort') return { text: phrase('molkky.log.cut-short', { game: event.game }) };
  if (event.type === 'molkkoutBegan') return { text: phrase('molkky.log.molkkout', { names: event.seats.map(name) }) };
  if (event.type === 'roundsOver') return { text: phrase('molkky.log.rounds-over', { game: event.game }) };
  if (event.type === 'throwOn') return { text: phrase('molkky.log.throw-on', { names: event.seats.map(name) }) };
  const { seat } = event;
  const line = (key: Key, values?: Values) => ({ seat, text: phrase(key, { name: name(seat), ...values }) });
  switch (event.type) {
    case 'threw': {
      const { points, foul, score, consequence } = event;
      const key = consequence === 'none' && points === 0 ? 'molkky.log.nothing' : THROWS[consequence];
      return line(key, { throw: foul ? 'foul' : 'miss', points, score });
    }
    case 'gameWon':
      return line('molkky.log.won', { game: event.game });
    case 'practised':
      return line('molkky.log.practised', { game: event.game, score: event.score });
    case 'notCounted':
      // The event's reason is in English only, so the line gives one that covers them all.
      return line('molkky.log.not-counted');
    case 'passedOver':
      return line('molkky.log.passed-over');
    case 'joined':
      return line('molkky.log.joined');
    case 'left':
      return line('molkky.log.left');
  }
}

/** The log's line in words, for the other places that quote it. */
export function sayEvent(event: MolkkyEvent, name: NameOf): string {
  return say(logLine(event, name)?.text ?? '');
}
