/** The contract that every game keeps, and the few helpers that go with it. */
import { formatText, type Messages, type Values, type Worded } from './phrase.ts';

export type Seat = number;

/** Gives a number in [0, 1). */
export type Random = () => number;

export interface GameAction {
  readonly type: string;
  readonly seat: Seat;
}

export interface GameEvent {
  readonly type: string;
}

/** An action or an event of one seat, for each of these types. */
export type BySeat<Type extends string, Fields = unknown> = Type extends unknown
  ? Readonly<{ type: Type; seat: Seat } & Fields>
  : never;

export interface Applied<State, Event> {
  readonly ok: true;
  readonly state: State;
  readonly events: readonly Event[];
}

/** Its `message` is a sentence for the player. */
export interface Refusal<Code extends string = string> extends Worded {
  readonly ok: false;
  readonly code: Code;
  readonly details?: object;
}

export interface Result {
  /** Places, best first. Seats in one place are partners, or tie. */
  readonly ranking: readonly (readonly Seat[])[];
  /** Opponents share the first place, so nobody won. */
  readonly draw?: true;
}

export type Counts = Readonly<Record<string, number>>;

/** What a seat did, in numbers that add up from move to move and from game to game. */
export interface Tally {
  readonly seat: Seat;
  /** One of a team's people. The team has a tally of its own, which includes this one. */
  readonly member?: string;
  readonly counts: Counts;
  /** How often its rolls showed each number. */
  readonly dice?: Counts;
  /** How often it struck at each seat, as by a capture or a theft. */
  readonly against?: Counts;
}

/** One side of a tournament's match. */
export interface Team {
  readonly name: string;
  readonly players: readonly string[];
}

/** What a side has won in a match, for a tournament's tables. */
export interface Score {
  readonly games: number;
  readonly points: number;
}

/** The shapes that one game gives to the contract. All are plain JSON. */
export interface GameTypes {
  readonly options: unknown;
  readonly state: unknown;
  readonly action: GameAction;
  readonly event: GameEvent;
  readonly view: unknown;
  readonly statistics: unknown;
  readonly refusal: string;
}

/** Picks one of a seat's actions from that seat's view, leaving chance out. */
export type Bot<T extends GameTypes = GameTypes> = {
  // Taken from a method, so that a particular game's bots also pass as any game's.
  choose(view: T['view'], actions: readonly T['action'][], random: Random): T['action'];
}['choose'];

/** The rules of a game, as pure functions. */
export interface Game<T extends GameTypes = GameTypes> {
  /** Never set. It lets TypeScript infer `T` from a game whose type has more than this interface. */
  readonly types?: T;
  readonly id: string;
  /** Rises when a corrected rule would replay an old record differently. */
  readonly rulesVersion: number;
  /** The least options that make a game. */
  readonly example: T['options'] & object;
  /** The chance fields of each type of action. */
  readonly chance: Readonly<Record<string, readonly string[]>>;
  /** The types of action that only the host of a table may take. */
  readonly hostActions: readonly string[];
  /** The fields that only the host of a table may give an action, besides those of chance. */
  readonly hostFields?: readonly string[];
  /** How a rematch deals the earlier rolls out again: each seat its own, or all in their order. A game with no dice has none. */
  readonly sameDice?: 'bySeat' | 'inOrder';
  /** The chance fields that hold dice, which real ones may fill and a rematch deals again. By default `die` and `dice`. */
  readonly diceFields?: readonly string[];
  /** The English of its refusals' keys. */
  readonly messages?: Messages;
  readonly bots: { readonly random: Bot<T> } & Readonly<Record<string, Bot<T>>>;

  /** The least options for so many players, for tools that seat bots. */
  forPlayers?(count: number): T['options'] & object;
  /** The least options that seat these teams, for a game whose options name its seats. */
  forTeams?(teams: readonly Team[]): T['options'] & object;
  /** Throws an error that names the bad option. */
  setup(options: T['options']): T['state'];
  /** The options with presets expanded and chance spelled out: what a record stores. */
  complete(options: T['options']): T['options'];
  /** What tells a game with these options from the usual one, in a word or two each, like "classic". */
  variant?(options: T['options']): readonly string[];
  /** Who takes part. */
  seats(state: T['state']): readonly Seat[];
  /** For a game whose options name its seats. */
  nameOf?(state: T['state'], seat: Seat): string | undefined;
  /** For a game whose options list the people of a team. */
  membersOf?(state: T['state'], seat: Seat): readonly string[];
  /** Whether, with these complete options, no seat ever knows more than a spectator. Without it, a table assumes secrets. */
  hidesNothing?(options: T['options']): boolean;
  /** For a game with variants that its physical board cannot show. */
  fitsHardware?(state: T['state']): boolean;
  /** What any seat may do now, chance left out. Empty only once the game is over. */
  actions(state: T['state']): readonly T['action'][];
  /** Fills in missing chance fields. Never throws. */
  resolve(state: T['state'], action: T['action'], random: Random): T['action'];
  /** Never throws, whatever it is given as the action. */
  apply(state: T['state'], action: T['action']): Applied<T['state'], T['event']> | Refusal<T['refusal']>;
  /**
   * After a correction: the form in which an action counts in this state as it did `then`, where it last stood.
   * Without this, later actions are tried as they are.
   */
  refit?(
    state: T['state'],
    action: T['action'],
    then: { readonly state: T['state']; readonly action: T['action'] },
  ): T['action'];
  /** What a seat may see; with no seat, what a spectator may. */
  view(state: T['state'], seat?: Seat): T['view'];
  /**
   * A state that gives this seat the same view and the same actions, so that a bot can look ahead with `apply`.
   * What the seat cannot see is drawn at random from what is possible. With no seat, the view is a spectator's.
   */
  sample?(view: T['view'], seat: Seat | undefined, random: Random): T['state'];
  redact(event: T['event'], seat?: Seat): T['event'];
  result(state: T['state']): Result | undefined;
  /**
   * From a spectator's view. `now` is the score of the game under way, in a match of several.
   * Without this, a tournament gives the winner one game, and nobody points.
   */
  score?(view: T['view'], seat: Seat): Score & { readonly now?: number };
  /** What a tournament gives the winner of a walkover, with these complete options. By default one game, and no points. */
  walkover?(options: T['options']): Score;
  /** Whether the action is made in parallel with others', like a discard. */
  concurrent(action: T['action']): boolean;
  /** Whether the action that led to this state showed a secret or bound another seat, so that only a host may undo it. */
  binding?(after: T['state'], action: T['action']): boolean;
  statistics(options: T['options'], events: readonly T['event'][]): T['statistics'];
  /** What is summed across games, from the events that a spectator sees. Without it, only games and wins are. */
  tally?(options: T['options'], events: readonly T['event'][]): readonly Tally[];
}

/** A game that is known to have these of the optional members, and bots of these names. */
export type GameWith<T extends GameTypes, Member extends keyof Game, BotName extends string = 'random'> = Game<T> &
  Required<Pick<Game<T>, Member>> & { readonly bots: Readonly<Record<BotName, Bot<T>>> };

/** For a game in which every seat plays for itself. */
export function resultOf(ranking: Result['ranking']): Result {
  return ranking[0]!.length > 1 ? { ranking, draw: true } : { ranking };
}

export function diceFieldsOf({ diceFields = ['die', 'dice'] }: Game): readonly string[] {
  return diceFields;
}

export function refuse<Code extends string>(code: Code, message: string, details?: object): Refusal<Code> {
  return details ? { ok: false, code, message, details } : { ok: false, code, message };
}

/** A key's second part: `catan.wrong-phase.robber` has the code `wrong-phase`. */
type CodeOf<Key> = Key extends `${string}.${infer Rest}`
  ? Rest extends `${infer Code}.${string}`
    ? Code
    : Rest
  : never;

/** The codes that a game's messages give to actions. A bad option is thrown, so it is not among them. */
export type RefusalCodeOf<Patterns> = Exclude<CodeOf<keyof Patterns>, 'bad-options'>;

type Refuser<Keys> = <Key extends Keys>(key: Key, values?: Values, details?: object) => Refusal<CodeOf<Key>>;

/** A `refuse` that takes a key of these messages. Whoever is refused sees the values, so they must hold no secret. */
export function refuserOf<Keys extends string>(messages: Readonly<Record<Keys, string>>): Refuser<Keys> {
  const codes = new Map(Object.keys(messages).map((key) => [key, key.split('.')[1]]));
  return (key, values, details) => {
    const code = codes.get(key) as CodeOf<typeof key>;
    const refusal = values
      ? { ok: false as const, code, message: formatText(messages, { key, values }), key, values }
      : { ok: false as const, code, message: messages[key], key };
    return details ? Object.assign(refusal, { details }) : refusal;
  };
}

/** A reducer for `useReducer` and Redux. A refused or foreign action leaves the very same state. */
export function toReducer<T extends GameTypes>(game: Game<T>): (state: T['state'], action: T['action']) => T['state'] {
  return (state, action) => {
    const outcome = game.apply(state, action);
    return outcome.ok ? outcome.state : state;
  };
}
