/** Someone's own game, with as little in it as the types allow: whoever counts to three wins. */
import type { Game } from '@tablelit/core';

export function tinyGame(id: string, changes: Partial<Game> = {}): Game {
  return {
    id,
    rulesVersion: 1,
    example: {},
    chance: {},
    hostActions: [],
    bots: { random: (_view, [action]) => action ?? { type: 'count', seat: 0 } },
    setup: () => 0,
    complete: (options) => options,
    seats: () => [0, 1],
    actions: (count) => (count === 3 ? [] : [{ type: 'count', seat: Number(count) % 2 }]),
    resolve: (_count, action) => action,
    apply: (count, { seat }) =>
      seat === Number(count) % 2
        ? { ok: true, state: Number(count) + 1, events: [{ type: 'counted' }] }
        : { ok: false, code: 'early', message: 'Wait, 1.', key: 'tiny.early', values: { seat } },
    view: (count) => (count === 0 ? null : count),
    redact: (event) => event,
    result: (count) => (count === 3 ? { ranking: [[0], [1]] } : undefined),
    concurrent: () => false,
    statistics: (_options, events) => events.length,
    ...changes,
  };
}
