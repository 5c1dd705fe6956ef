// Four bots play a game, and this prints its last position. In a built clone, run:
// npx tsx examples/catan-board/main.ts > board.svg
import { catan, createRandom, toReducer } from 'tablelit/catan';
import { drawBoard } from './board.ts';

// Another seed deals another board, and rolls other dice.
const seed = 7;
const random = createRandom(seed);
const reduce = toReducer(catan);

let state = catan.setup({ players: 4, seed });
while (!catan.result(state)) {
  // Several seats may be able to act at once, as after a 7, and a bot is given only its own actions.
  const actions = catan.actions(state);
  const seat = actions[0]?.seat;
  const own = actions.filter((action) => action.seat === seat);
  const choice = catan.bots.easy(catan.view(state, seat), own, random);
  state = reduce(state, catan.resolve(state, choice, random));
}
console.log(drawBoard(catan.view(state)));
