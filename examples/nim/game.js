/** Nim, the smallest whole game: take one to three sticks in turn, and win by taking the last. */

const MOST = 3;

const refuse = (code, message) => ({ ok: false, code, message });

export default {
  id: 'nim',
  rulesVersion: 1,
  example: {},
  bots: { random: (_view, actions, random) => actions[Math.floor(random() * actions.length)] },

  complete: ({ seed = 0, first = seed % 2 }) => ({ first }),
  setup({ first = 0 }) {
    if (first !== 0 && first !== 1) throw new Error('The option "first" must be 0 or 1.');
    return { sticks: 15, turn: first };
  },
  seats: () => [0, 1],
  actions: ({ sticks, turn }) =>
    Array.from({ length: Math.min(MOST, sticks) }, (_, index) => ({ type: 'take', seat: turn, count: index + 1 })),
  apply({ sticks, turn }, action) {
    // The action comes from outside, so it may be anything, even null.
    if (action?.type !== 'take' || !Number.isInteger(action.count)) return refuse('bad-action', 'Take some sticks.');
    const { seat, count } = action;
    if (sticks === 0) return refuse('game-over', 'The game is over.');
    if (seat !== turn) return refuse('not-your-turn', 'It is not your turn.');
    if (count < 1 || count > Math.min(MOST, sticks)) return refuse('bad-count', 'You cannot take that many.');
    return { ok: true, state: { sticks: sticks - count, turn: 1 - turn }, events: [{ type: 'took', seat, count }] };
  },
  result: ({ sticks, turn }) => (sticks === 0 ? { ranking: [[1 - turn], [turn]] } : undefined),

  // Nim has no dice, no secrets and no numbers of its own.
  chance: {},
  resolve: (_state, action) => action,
  view: (state) => state,
  redact: (event) => event,
  statistics: () => ({}),
};
