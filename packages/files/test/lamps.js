/** A made-up game on a grid of 3 by 2 lights. Each of its seven switches lights one light, and the last lights all. */
import pig from '../../fuzz/test/pig.js';

const switches = ['a', 'b', 'c', 'd', 'e', 'f', 'all'];

export default {
  game: { ...pig, id: 'lamps' },
  title: 'Lamps',
  controls: {
    game: 'lamps',
    initial: null,
    layout: { lights: 6, columns: 3, switches },
    step(before, input) {
      const ui = input.type === 'switch' && input.state === 'down' ? input.id : before;
      const frame = switches.slice(0, 6).map((id) => (ui === id || ui === 'all' ? 0xff0000 : 0));
      return { ui, intents: [], frame, tones: [], panel: { gameId: null }, wakeAt: null };
    },
  },
};
