import { createRandom, ludo, ludoGeometry, ludoPresets } from '@tablelit/core';
import { expect, test } from 'vitest';
import { moveAt } from '../src/ludo/token-board.tsx';

test.for(Object.keys(ludoPresets))('through a game of %s, a tap on a token never moves another', (preset) => {
  const random = createRandom(1);
  let taps = 0;
  for (let state = ludo.setup({ seats: [0, 1, 2], first: 0, preset }); !ludo.result(state);) {
    const view = ludo.view(state, null);
    const { tokens } = view.players.find(({ seat }) => seat === view.turn);
    for (const [token, place] of tokens.entries()) {
      const move = view.moves.find(({ from }) => from === place);
      expect(moveAt(view, ludoGeometry(view.board).at(view.turn, place, token))).toBe(move);
      if (move) taps++;
    }
    const actions = ludo.actions(state);
    const action = actions[Math.floor(random() * actions.length)];
    ({ state } = ludo.apply(state, ludo.resolve(state, action, random)));
  }
  expect(taps).toBeGreaterThan(100);
});
