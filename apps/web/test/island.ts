/** Games of Catan, played from outside up to the point that a test is about. */
import { startMatch } from './match.ts';

const NAMES = ['Wilhelmina', 'Kai', 'Maximilian', 'Bo', 'Di', 'Ed'];
export const CROWDED = '0,-1';
const AROUND = ['0,0,N', '0,-1,N', '-1,0,N'];

export const island = (context, options, settings) =>
  startMatch(
    context,
    {
      game: 'catan',
      options: { first: 0, ...options },
      players: NAMES.slice(0, options.players).map((name, seat) => ({ seat, name })),
    },
    { settings },
  );

/** Everyone settles around one tile while there is room, so that the robber has several to choose from there. */
export async function settle(match) {
  for (let { view } = await match.see(); view.phase.startsWith('place'); { view } = await match.see()) {
    const builds = (await match.see(view.turn)).actions.filter(({ type }) => type.startsWith('build'));
    await match.play(builds.find(({ at }) => AROUND.includes(at)) ?? builds[0]);
  }
}

export const mostOf = (cards) => Object.keys(cards).sort((a, b) => cards[b] - cards[a])[0];
export const handOf = async (match, seat) => (await match.see(seat)).view.players[seat];

export async function offer(match, seat, to, partner = to) {
  const [own, theirs] = [await handOf(match, seat), await handOf(match, partner)];
  const get = mostOf(theirs.hand);
  const give = mostOf({ ...own.hand, [get]: 0 });
  await match.play({ type: 'offerTrade', seat, to, give: { [give]: 1 }, get: { [get]: 1 } });
}

/** Rolls every number for a few rounds, so that everyone holds plenty. It ends before seat 0 rolls. */
export async function harvest(match, rounds) {
  const totals = [6, 8, 5, 9, 4, 10, 3, 11];
  for (let turn = 0; turn < rounds; turn++) {
    const { view } = await match.see();
    const total = totals[turn % totals.length];
    const dice = [Math.floor(total / 2), Math.ceil(total / 2)];
    await match.play({ type: 'roll', seat: view.turn, dice }, { type: 'endTurn', seat: view.turn });
  }
}
