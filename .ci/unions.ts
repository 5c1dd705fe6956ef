// Compiled against each installed package. A type that widened to `string` or `any` would leave an error unmet.
import { createRandom, games, toReducer, type Bot, type Game, type LudoTypes } from 'tablelit';
import { catan } from 'tablelit/catan';
import { ludo } from 'tablelit/ludo';
import { molkky } from 'tablelit/molkky';

const race = ludo.setup({ seats: [0, 2], preset: 'indian', rules: { safeHome: false } });
const island = catan.setup({ players: 3, board: 'beginner' });
const lawn = molkky.setup({ teams: [{ name: 'Birch' }, { name: 'Pine' }], preset: 'official' });

// @ts-expect-error no such preset
ludo.setup({ seats: [0, 2], preset: 'other' });
// @ts-expect-error no such rule
ludo.setup({ seats: [0, 2], rules: { other: true } });
// @ts-expect-error no such board
catan.setup({ players: 3, board: 'other' });
// @ts-expect-error no such preset
molkky.setup({ teams: [], preset: 'other' });

// @ts-expect-error a move needs its token
ludo.apply(race, { type: 'move', seat: 0 });
// @ts-expect-error no such resource
catan.apply(island, { type: 'playMonopoly', seat: 0, resource: 'other' });
// @ts-expect-error no such action
molkky.apply(lawn, { type: 'other', seat: 0 });

const rolled = ludo.apply(race, { type: 'roll', seat: 0, die: 6 });
const ended = catan.apply(island, { type: 'endTurn', seat: 0 });
const thrown = molkky.apply(lawn, { type: 'throw', seat: 0, pins: [3, 10] });

export const codes = [
  // @ts-expect-error no such code
  !rolled.ok && rolled.code === 'other',
  // @ts-expect-error no such code
  !ended.ok && ended.code === 'other',
  // @ts-expect-error no such code
  !thrown.ok && thrown.code === 'other',
];

export const events = [
  // @ts-expect-error no such event
  rolled.ok && rolled.events.some(({ type }) => type === 'other'),
  // @ts-expect-error no such event
  ended.ok && ended.events.some(({ type }) => type === 'other'),
  // @ts-expect-error no such event
  thrown.ok && thrown.events.some(({ type }) => type === 'other'),
];

// What one of our games has is never "possibly undefined".
type Present<Value> = { readonly [Name in keyof Value]-?: undefined extends Value[Name] ? never : Name }[keyof Value];
type Shared = 'forPlayers' | 'messages' | 'variant' | 'hidesNothing' | 'sample' | 'tally';
type WithDice = Shared | 'diceFields' | 'sameDice';
type WithTeams = Shared | 'forTeams' | 'hostFields' | 'nameOf' | 'membersOf' | 'refit' | 'score' | 'walkover';
export const ofLudo = (name: WithDice | 'fitsHardware'): Present<typeof ludo> => name;
export const ofCatan = (name: WithDice | 'binding'): Present<typeof catan> => name;
export const ofMolkky = (name: WithTeams): Present<typeof molkky> => name;

const random = createRandom(1);
export const guessed: typeof island = catan.sample(catan.view(island, 0), 0, random);
export const choices = [
  catan.bots.strong(catan.view(guessed, 0), catan.actions(guessed), random),
  games.catan.bots.easy(catan.view(guessed, 0), catan.actions(guessed), random),
  ludo.bots.easy(ludo.view(race), ludo.actions(race), random),
  ludo.bots.strong(ludo.view(race), ludo.actions(race), random),
];
export const tallies = molkky.tally(molkky.example, []);

// @ts-expect-error another game may have none
export const ofAnyGame = (game: Game) => game.sample(null, 0, random);
// @ts-expect-error Ludo has none
ludo.binding(race, { type: 'roll', seat: 0 });
// @ts-expect-error Mölkky has no such bot
molkky.bots.strong(molkky.view(lawn), [], random);

const hunter: Bot<LudoTypes> = (view, actions, draw) => ludo.bots.easy(view, actions, draw);
export const hunting: Game<LudoTypes> = { ...ludo, bots: { ...ludo.bots, hunter } };
export const anyGames: readonly Game[] = [ludo, catan, molkky, hunting];

// A function that takes any game still learns its types.
export const reduced: typeof race = toReducer(ludo)(race, { type: 'roll', seat: 0, die: 6 });
// @ts-expect-error no such action
toReducer(catan)(island, { type: 'other', seat: 0 });
