import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { button } from './family.ts';

export const scores = (page) => page.locator('.scoreboard strong').allTextContents();
export const pin = (page, number) =>
  button(page.getByRole('group', { name: 'The pins that fell' }), new RegExp(`^Pin ${number}(,|$)`));
export const named = (...names) => names.map((name) => ({ name }));

/** A match that seat 0 starts, and that the test can play from outside the pages. */
export async function startMolkky(home, options) {
  const { id } = await home.api('POST', '/games', {
    game: 'molkky',
    options: { first: 0, ...options },
    onBoard: false,
  });
  return molkkyMatch(home, id);
}

/** A match that exists already, to be played from outside the pages. */
export function molkkyMatch(home, id) {
  const see = () => home.api('GET', `/games/${id}`);
  async function send(change) {
    const { view, revision } = await see();
    await home.api('POST', `/games/${id}/commands`, { id: `${revision}`, ...change(view) });
  }
  return {
    id,
    see,
    url: `${home.address}#/game/${id}`,
    undo: () => send(() => ({ undo: true })),
    leave: (seat) => send(() => ({ action: { type: 'leave', seat } })),
    async toss(...throws) {
      for (const points of throws) await send(({ turn }) => ({ action: { type: 'throw', seat: turn, points } }));
    },
  };
}

/** Throws at the simulated pins, which first stand up whatever is down. */
export function thrower(home) {
  const socket = io(`http://127.0.0.1:${home.port}`, { auth: { key: home.hostKey } });
  onTestFinished(() => void socket.close());
  return (fall, lean = []) =>
    socket.emitWithAck('simulate', { game: 'molkky', message: { type: 'throw', fall, lean } });
}
