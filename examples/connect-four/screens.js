/** The screens of Connect Four. A browser loads this file as it is, so it imports nothing but types. */

/** @import { MakeScreens } from 'tablelit' */
/** @import { Types } from './game.js' */

const styles = `
  .four { display: flex; align-self: center; padding: 2.5cqw; border-radius: 6cqw; background: #3a2d7a;
    box-shadow: 0 0.6rem 2rem var(--shadow); overflow: hidden; }
  .four button { flex: 1; flex-direction: column; gap: 1.8cqw; padding: 0.9cqw; border: 0; border-radius: 7cqw;
    background: none; opacity: 1; }
  .four button.advised { background: var(--accent); }
  .four span { display: block; width: 100%; aspect-ratio: 1; border-radius: 50%; background: #15122a; }
  .four .disc { background: var(--color); box-shadow: inset 0 0 0 1.4cqw #0003, 0 0 2cqw var(--color); }
  .four .newest { animation: four-fall 300ms ease-in; }
  .four .in-line { outline: 0.9cqw solid #fff; }
  @keyframes four-fall { from { translate: 0 -80cqw; } }
`;

/** @type {MakeScreens<Types>} */
export default ({ h, Stage, playerName, playerColor }) => ({
  blurb: 'Drop discs into the grid, and be the first with four in a line. For two.',
  styles,

  Play({ snapshot, act, hint, children }) {
    const { view, players, actions, events } = snapshot;
    const dropped = events.find((event) => event.type === 'dropped');

    const columns = view.grid[0].map((_, x) => {
      const seats = view.grid.map((row) => row[x]);
      const top = seats.findIndex((seat) => seat !== null);
      const holes = seats.map((seat, y) => {
        const isNewest = dropped?.column === x + 1 && y === top;
        const isInLine = view.line.some((hole) => hole.x === x && hole.y === y);
        const disc = h('span', {
          class: `disc ${isNewest ? 'newest' : ''} ${isInLine ? 'in-line' : ''}`,
          style: { '--color': playerColor(players, seat) },
        });
        return h('span', null, seat !== null && disc);
      });

      // A snapshot lists only what this page may do, so a spectator's buttons do nothing.
      const action = actions.find(({ column }) => column === x + 1);
      const owners = seats.flatMap((seat) => (seat === null ? [] : playerName(players, seat))).reverse();
      const props = {
        class: hint?.column === x + 1 ? 'advised' : '',
        'aria-label': `Column ${x + 1}: ${owners.join(', ') || 'empty'}`,
        'aria-disabled': !action,
        onClick: () => action && act(action),
      };
      return h('button', props, holes);
    });

    return h(Stage, { board: h('div', { class: 'four' }, columns) }, children);
  },

  tell(event, name) {
    const values = { ...event, name: name(event.seat) };
    return { seat: event.seat, text: { key: `connect-four.${event.type}`, values } };
  },
  standing: ({ grid }, seat) => ({
    key: 'connect-four.discs',
    values: { count: grid.flat().filter((owner) => owner === seat).length },
  }),
  advise: ({ column }) => `Drop a disc in column ${column}.`,
});
