/** What a game adds to the pages. Everything else is the shell's. */
import type { GameTypes, Seat, Text } from '@tablelit/core';
import type { NewPlayer, Refused, Settings, Snapshot } from '@tablelit/protocol';
import { createContext, type ComponentChildren, type Context } from 'preact';
import type { DrawnBoardProps } from './board/use-board.ts';
import type { ChartsProps } from './statistics/charts.tsx';
import type { Foreseen, Waiting } from './table/foresee.ts';
import type { Sending } from './table/live.ts';

export interface Setup {
  readonly options: object;
  readonly players: readonly NewPlayer[];
}

export interface ArtProps {
  /** The kind of game. */
  readonly game: string;
  readonly settings: Settings;
}

export interface SetupProps extends ArtProps {
  /** The rules chosen so far. */
  readonly rules: object;
  readonly onRules: (rules: object) => void;
  /** The shell's part of the form, and its button. */
  readonly children: ComponentChildren;
  readonly onStart: (setup: Setup) => void;
}

export interface RulesProps {
  readonly rules: object;
  readonly onChange: (rules: object) => void;
}

/** Whether the hand is hidden, on a page that several people share. */
export interface Cover {
  readonly isOn: boolean;
  readonly toggle: () => void;
}

/** How a shared page keeps a game's secret hands. */
export interface Hands<T extends GameTypes = GameTypes> {
  /** Whether the cards are on screen in this game. */
  areKept(view: T['view']): boolean;
  /** Whether everyone knows them for now, so that a hint betrays nothing. */
  areKnown(view: T['view']): boolean;
  /** A hand is covered again when this changes. */
  turnOf(view: T['view']): Seat | null;
  /** Leaves out the hand, and the actions that depend on it. */
  cover(snapshot: Snapshot<T>): Snapshot<T>;
  /** Other words for a refusal that would tell what the named player holds. */
  explain(refusal: Refused, name: string): Text | undefined;
}

export interface ConflictProps {
  readonly waiting: Waiting;
  readonly close: () => void;
}

export interface PlayProps<T extends GameTypes = GameTypes> {
  readonly snapshot: Foreseen<T>;
  /** The seats that this page plays. The host's has them all, and a spectator's none. */
  readonly seats: readonly Seat[];
  readonly act: (action: T['action'], how?: Pick<Sending, 'quietly' | 'onDone'>) => void;
  /** While it is on, the snapshot has no hand. */
  readonly cover?: Cover | undefined;
  /** What a hint advises, to be marked on the board. */
  readonly hint?: T['action'] | undefined;
  /** The shell's answers to a game that is over, like Play again. They belong in view with the prompt. */
  readonly ending?: ComponentChildren;
  /** The shell's part of the page: places, tools, players and the log. */
  readonly children: ComponentChildren;
}

interface FurtherPage {
  readonly title: Text;
  readonly hostOnly: boolean;
  /** It is offered only while the table has this station or tool. */
  readonly needs?: string;
  Content(props: object): ComponentChildren;
}

export interface Screens<T extends GameTypes = GameTypes> {
  readonly title: string;
  readonly blurb: Text;
  /** What the game's hardware is called. */
  readonly hardware: 'board' | 'pins';
  /** Whether the table's settings for dice, lights and pace mean anything in this game. */
  readonly usesTableSettings: boolean;
  /** Further pages, at `#/GAME/NAME`. */
  readonly pages?: Readonly<Record<string, FurtherPage>>;
  /** A picture for the home page. */
  Art(props: ArtProps): ComponentChildren;
  Setup(props: SetupProps): ComponentChildren;
  Rules?(props: RulesProps): ComponentChildren;
  Play(props: PlayProps<T>): ComponentChildren;
  /** For a game that goes on out of range: asks what to do with moves that the table then refused. */
  readonly Conflict?: (props: ConflictProps) => ComponentChildren;
  /** What a screen that only watches shows beside the result, such as the day's leaderboard. */
  Afterwards?(props: { readonly snapshot: Snapshot<T> }): ComponentChildren;
  /** The game's tallies as charts, for one game and across games alike. */
  Charts?(props: ChartsProps): ComponentChildren;
  DrawnBoard?(props: DrawnBoardProps): ComponentChildren;
  /** How to press the drawn board's switches. */
  BoardHelp?(): ComponentChildren;

  /** Fetches the members that put a game into words. They come with its page, so that no other page loads them. */
  readonly loadNarration: () => Promise<Narration<T>>;

  /** CSS, for screens that a module brings. */
  readonly styles?: string;
  /** Why the game's own screens are not in use. */
  readonly problem?: Text;

  /** Without one of these two, a shared page looks for secrets at every move. */
  readonly hands?: Hands<T>;
  readonly hidesNothing?: boolean;

  /** How a player is doing, in a few words. A game with its own scoreboard has none. */
  standing?(view: T['view'], seat: Seat): Text;
  /** A refusal with the players' names in it. */
  explain?(refusal: Refused, name: (seat: Seat) => string): Text;
  /** A line for the log, or nothing for an event that needs none. It tells no secret but the `reader`'s. */
  tell(
    event: T['event'],
    name: (seat: Seat) => string,
    view: T['view'],
    reader?: Seat,
  ): { readonly seat?: Seat; readonly text: Text } | undefined;
  /** Whether nothing in this game is hidden, and linked boards had best all act for whoever is on turn. */
  sharesSeats?(view: T['view']): boolean;
  /** A bot's choice as advice to a person, in the imperative. A game that gives no hints has none. */
  advise?(action: T['action'], view: T['view'], name: (seat: Seat) => string, rest: readonly T['action'][]): Text;
  rulesOf(view: T['view']): object;
  /** The action that changes the rules in mid-game, where that is possible. */
  changeRules?(view: T['view'], rules: object): T['action'];
  /** For a game that players can leave: the seats that play again, in the order of the next game's. */
  staying?(view: T['view']): readonly Seat[];
  /** The options for the same players to play again, after the game with this id. */
  again(view: T['view'], id: string): object | Promise<object>;
}

export type Narration<T extends GameTypes = GameTypes> = Pick<Screens<T>, 'tell' | 'standing' | 'explain' | 'advise'>;

/** A kind of game. */
export interface KindProps {
  readonly game: string;
  readonly screens: Screens;
}

/** One game, as a page shows it. */
export interface GameProps {
  readonly snapshot: Snapshot;
  readonly screens: Screens;
}

/** While a game is stepped through, how many of its actions are shown. In play it is null. */
export const StepContext = createContext<number | null>(null);

/** Whether the rules on show are those of a game that has begun, where some can no longer change. */
export const UnderWay: Context<boolean> = createContext(false);
