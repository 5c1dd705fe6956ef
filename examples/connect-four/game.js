/** Connect Four: drop discs into a grid of seven columns, and be the first with four in a line. */
/* global URL */
import { playerName, withMessage } from 'tablelit';
import { mix, parseColor } from 'tablelit/station';

/** @import { Bot, Controls, Game, GameModule, Refusal, Seat, Snapshot, Values } from 'tablelit' */
/** @import { ButtonPanel, Intent, NoGame, Panel } from 'tablelit/station' */

/**
 * @typedef {readonly (readonly (Seat | null)[])[]} Grid Whose disc is in each hole, row by row from the top.
 * @typedef {{ x: number, y: number }} Hole
 * @typedef {{ grid: Grid, turn: Seat | null, winner: Seat | null, line: readonly Hole[] }} State
 * @typedef {{
 *   options: { first?: Seat, seed?: number },
 *   state: State,
 *   view: State,
 *   action: { type: 'drop', seat: Seat, column: number },
 *   event: { type: 'dropped', seat: Seat, column: number } | { type: 'won', seat: Seat },
 *   statistics: { discs: number },
 *   refusal: 'bad-action' | 'game-over' | 'not-your-turn' | 'column-full',
 * }} Types
 */

const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
const ROWS = 6;

const messages = {
  'connect-four.bad-action': 'Drop a disc into a column from 1 to 7.',
  'connect-four.game-over': 'The game is over.',
  'connect-four.not-your-turn': 'It is not your turn.',
  'connect-four.column-full': 'Column {column} is full.',
  'connect-four.turn': "{name}'s turn",
  'connect-four.winner': '{name} wins',
  'connect-four.draw': 'It is a draw',
  'connect-four.ready': 'Ready to play',
  'connect-four.press-to-drop': 'Press the button under a column.',
  'connect-four.press-to-start': 'Press any button for a new game.',
  'connect-four.dropped': '{name} dropped a disc in column {column}.',
  'connect-four.won': '{name} has four in a line.',
  'connect-four.discs': '{count, plural, one {# disc} other {# discs}}',
};

/** @type {(code: Types['refusal'], values?: Values) => Refusal<Types['refusal']>} */
const refuse = (code, values) => ({ ok: false, code, ...withMessage(messages, `connect-four.${code}`, values) });

/**
 * Where a disc comes to rest. In a full column, `y` is -1.
 * @type {(grid: Grid, column: number) => Hole}
 */
const landing = (grid, column) => ({ x: column - 1, y: grid.findLastIndex((row) => row[column - 1] === null) });

/** @type {(grid: Grid) => number[]} */
const openColumns = (grid) => COLUMNS.filter((column) => grid[0][column - 1] === null);

/**
 * The line of four or more that a disc is part of, if there is one.
 * @type {(grid: Grid, disc: Hole) => Hole[] | undefined}
 */
function lineThrough(grid, disc) {
  /** @type {(from: Hole, dx: number, dy: number) => Hole[]} */
  function run(from, dx, dy) {
    const next = { x: from.x + dx, y: from.y + dy };
    return grid[next.y]?.[next.x] === grid[disc.y][disc.x] ? [next, ...run(next, dx, dy)] : [];
  }
  /** @type {(dx: number, dy: number) => Hole[]} */
  const along = (dx, dy) => [...run(disc, -dx, -dy), disc, ...run(disc, dx, dy)];
  return [along(1, 0), along(0, 1), along(1, 1), along(1, -1)].find((line) => line.length >= 4);
}

/**
 * The state after a drop that is known to be legal.
 * @type {(state: State, seat: Seat, column: number) => State}
 */
function drop(state, seat, column) {
  const { x, y } = landing(state.grid, column);
  const grid = state.grid.with(y, state.grid[y].with(x, seat));
  const line = lineThrough(grid, { x, y });
  if (line) return { grid, turn: null, winner: seat, line };
  return { grid, turn: openColumns(grid).length > 0 ? 1 - seat : null, winner: null, line: [] };
}

/** @type {(events: readonly Types['event'][], seat?: Seat) => number} */
const countDiscs = (events, seat) =>
  events.filter((event) => event.type === 'dropped' && event.seat === (seat ?? event.seat)).length;

/** @type {Game<Types>} */
const rules = {
  id: 'connect-four',
  rulesVersion: 1,
  example: {},
  chance: {},
  hostActions: [],
  messages,
  bots: { random: (_view, actions, random) => actions[Math.floor(random() * actions.length)] },

  // A table gives each new game a seed. What it decides is spelled out here, and kept in the record.
  complete: ({ seed = 0, first = seed % 2 }) => ({ first }),
  setup({ first = 0 }) {
    if (first !== 0 && first !== 1) throw new Error('The option "first" must be 0 or 1.');
    const grid = Array.from({ length: ROWS }, () => COLUMNS.map(() => null));
    return { grid, turn: first, winner: null, line: [] };
  },
  seats: () => [0, 1],
  actions: ({ grid, turn }) =>
    turn === null ? [] : openColumns(grid).map((column) => ({ type: 'drop', seat: turn, column })),
  resolve: (_state, action) => action,
  apply(state, action) {
    // The action comes from outside, so it may be anything, even null.
    if (action?.type !== 'drop' || !COLUMNS.includes(action.column)) return refuse('bad-action');
    const { seat, column } = action;
    if (state.turn === null) return refuse('game-over');
    if (seat !== state.turn) return refuse('not-your-turn');
    if (!openColumns(state.grid).includes(column)) return refuse('column-full', { column });

    const next = drop(state, seat, column);
    /** @type {Types['event'][]} */
    const events = [{ type: 'dropped', seat, column }];
    if (next.winner !== null) events.push({ type: 'won', seat });
    return { ok: true, state: next, events };
  },
  result({ turn, winner }) {
    if (turn !== null) return undefined;
    return winner === null ? { ranking: [[0, 1]], draw: true } : { ranking: [[winner], [1 - winner]] };
  },

  // Nothing is secret, and the players never move at once.
  view: (state) => state,
  redact: (event) => event,
  concurrent: () => false,
  hidesNothing: () => true,

  statistics: (_options, events) => ({ discs: countDiscs(events) }),
  tally: (_options, events) => [0, 1].map((seat) => ({ seat, counts: { discs: countDiscs(events, seat) } })),
};

/** @type {Record<string, (state: State) => boolean>} */
const invariants = {
  'No disc floats': ({ grid }) =>
    grid.every((row, y) => row.every((seat, x) => seat === null || grid[y + 1]?.[x] !== null)),
  'Nobody is two discs ahead': ({ grid }) => {
    const [one, other] = [0, 1].map((seat) => grid.flat().filter((owner) => owner === seat).length);
    return Math.abs(one - other) <= 1;
  },
};

/**
 * How a drop turns out if both play their best for so many more moves: above 0 for a win, and below 0 for a loss.
 * @type {(state: State, seat: Seat, column: number, moves: number) => number}
 */
function outlook(state, seat, column, moves) {
  const next = drop(state, seat, column);
  if (next.winner !== null) return 1 + moves;
  if (next.turn === null || moves === 0) return 0;
  return -Math.max(...openColumns(next.grid).map((reply) => outlook(next, 1 - seat, reply, moves - 1)));
}

/**
 * Looks four drops ahead. Among drops that are as good, it leans toward the middle.
 * @type {Bot<Types>}
 */
function strong(view, actions, random) {
  const scores = actions.map(
    ({ seat, column }) => 10 * outlook(view, seat, column, 3) - Math.abs(column - 4) + 2 * random(),
  );
  return actions[scores.indexOf(Math.max(...scores))];
}

/** @type {Game<Types>} */
const game = { ...rules, bots: { ...rules.bots, strong } };

/**
 * What the controls remember from one step to the next.
 * @typedef {object} Ui
 * @property {number | null} endedAt When the game was first seen to be over.
 * @property {{ text: ButtonPanel['problem'], revision: number } | null} refused Why the last press did nothing.
 */

const BUTTONS = COLUMNS.map((column) => `column-${column}`);
const [OFF, WHITE] = [0x000000, 0xffffff];
const BLINK_MS = 400;
/** A press that was meant as a move must not wipe the winning line away. */
const ADMIRE_MS = 2000;

/** @type {(snapshot: Snapshot<Types>, seat: Seat) => string} */
const colorOf = ({ players }, seat) => players[seat].color;

/**
 * A colour for each light, row by row from the top left.
 * @type {(snapshot: Snapshot<Types> | NoGame, now: number) => number[]}
 */
function frameOf(snapshot, now) {
  if (snapshot.id === null) return Array(ROWS * COLUMNS.length).fill(mix(OFF, WHITE, 0.1));
  const { grid, turn, line } = snapshot.view;
  const isFlashing = Math.floor(now / BLINK_MS) % 2 === 0;
  return grid.flatMap((row, y) =>
    row.map((seat, x) => {
      if (isFlashing && line.some((hole) => hole.x === x && hole.y === y)) return WHITE;
      if (seat !== null) return parseColor(colorOf(snapshot, seat));
      // Each hole that a disc would land in glows in the colour of whoever is on turn.
      const isNext = turn !== null && landing(grid, x + 1).y === y;
      return isNext ? mix(OFF, parseColor(colorOf(snapshot, turn)), 0.25) : OFF;
    }),
  );
}

/**
 * What a page shows beside the lights.
 * @type {(snapshot: Snapshot<Types> | NoGame, ui: Ui) => Panel & Partial<ButtonPanel>}
 */
function panelOf(snapshot, { refused }) {
  const hint = { key: 'connect-four.press-to-start' };
  if (snapshot.id === null) return { gameId: null, headline: { key: 'connect-four.ready' }, hint };
  const { id: gameId, view, players, revision } = snapshot;
  const seat = view.turn ?? view.winner;
  if (seat === null) return { gameId, headline: { key: 'connect-four.draw' }, hint };

  const [values, color] = [{ name: playerName(players, seat) }, colorOf(snapshot, seat)];
  if (view.turn === null) return { gameId, headline: { key: 'connect-four.winner', values }, hint, color };
  return {
    gameId,
    headline: { key: 'connect-four.turn', values },
    hint: { key: 'connect-four.press-to-drop' },
    color,
    problem: refused?.revision === revision ? refused.text : null,
  };
}

/**
 * What a press asks of the table. The rules judge it, so a full column needs no check here.
 * @type {(column: number, snapshot: Snapshot<Types> | NoGame, ui: Ui, now: number) => Intent[]}
 */
function press(column, snapshot, { endedAt }, now) {
  if (snapshot.id !== null && snapshot.view.turn !== null) {
    const action = { type: 'drop', seat: snapshot.view.turn, column };
    return [{ type: 'command', revision: snapshot.revision, change: { action } }];
  }
  return endedAt !== null && now < endedAt + ADMIRE_MS ? [] : [{ type: 'newGame', options: {} }];
}

/** @type {Controls<Ui, Types>} */
const controls = {
  game: game.id,
  layout: { lights: ROWS * COLUMNS.length, columns: COLUMNS.length, switches: BUTTONS },
  initial: { endedAt: null, refused: null },
  step(before, input, snapshot, now) {
    const isOver = snapshot.id !== null && snapshot.result !== null;
    const ui = { ...before, endedAt: isOver ? (before.endedAt ?? now) : null };
    if (input.type === 'answer' && snapshot.id !== null) {
      ui.refused = { text: input.refusal ?? null, revision: snapshot.revision };
    }
    const isPress = input.type === 'switch' && input.state === 'down' && BUTTONS.includes(input.id);
    return {
      ui,
      intents: isPress ? press(BUTTONS.indexOf(input.id) + 1, snapshot, ui, now) : [],
      frame: frameOf(snapshot, now),
      tones: isPress ? [{ hz: 440, ms: 60 }] : [],
      panel: panelOf(snapshot, ui),
      wakeAt: isOver ? now + BLINK_MS - (now % BLINK_MS) : null,
    };
  },
};

/** A page in another language shows these, and the English of any key that they lack. */
const translations = {
  fi: {
    'connect-four.column-full': 'Sarake {column} on täynnä.',
    'connect-four.dropped': '{name} pudotti kiekon sarakkeeseen {column}.',
    'connect-four.discs': '{count, plural, one {# kiekko} other {# kiekkoa}}',
  },
};

/** @satisfies {GameModule<Types> & { invariants: object }} */
const connectFour = {
  game,
  title: 'Connect Four',
  invariants,
  controls,
  messages,
  translations,
  screens: new URL('./screens.js', import.meta.url),
};

export default connectFour;
