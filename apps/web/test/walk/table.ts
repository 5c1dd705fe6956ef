/** A table for the walk, and games that are played on it from outside. */
import { family } from '../family.ts';
import { css, visit } from './rig.ts';

export const seated = (...names) => names.flatMap((name, seat) => (name ? { seat, name } : []));

export async function table(context, options) {
  const home = await family(context, options);
  let sent = 0;

  /** A refusal here is a mistake in the walk. */
  async function api(...request) {
    const answer = await home.api(...request);
    if (answer?.code && answer.message) throw new Error(`${request[1]}: ${answer.message}`);
    return answer;
  }

  function gameAt(id) {
    const see = (seat = 0) => api('GET', `/games/${id}?seat=${seat}`);
    return {
      id,
      see,
      route: `#/game/${id}`,
      keyFor: async (...seats) => (await api('POST', '/keys', { role: 'seat', game: id, seats })).key,
      async play(...actions) {
        for (const action of actions) await api('POST', `/games/${id}/commands`, { id: `walk ${sent++}`, action });
      },
      /** Inspects a page once it shows the latest move. */
      async shownOn(walk, step) {
        const { revision } = await api('GET', `/games/${id}`);
        await walk.look(css(`main[data-game="${id}"][data-revision="${revision}"]`), step);
      },
    };
  }

  return {
    ...home,
    api,
    gameAt,
    visit: (key, device) => visit(home.browser, key ? `${home.address}#key=${key}` : home.address, device),
    async load(record, players) {
      const save = await api('POST', '/saves/upload?name=Aino', { ...record, meta: { players } });
      return gameAt((await api('POST', `/saves/${save.id}/load`)).id);
    },
    start: async (game, options, players, more) =>
      gameAt((await api('POST', '/games', { game, options, players, ...more })).id),
  };
}
