/** What `--game` and `--device` load. Our own games and devices have the same form. */
import type { Game, GameTypes, Messages, RecordedPlayer, Seat, Text } from '@tablelit/core';
import type { Device } from '@tablelit/devices';
import type { Controls, Layout } from './controls.ts';
import type { Player, Settings, Snapshot } from './snapshot.ts';

/** A schema that can give its JSON Schema, as those of zod, ArkType and Valibot can. */
export interface Schema {
  readonly '~standard': {
    readonly jsonSchema: { readonly input: (options: { readonly target: 'draft-2020-12' }) => Record<string, unknown> };
  };
}

export interface GameModule<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** Its name on the pages. The default is made from the game's id. */
  readonly title?: string;
  /** How its options and actions are spelled, for reading the files that people type. The rules judge their values. */
  readonly schemas?: { readonly options?: Schema; readonly action?: Schema };
  readonly controls?: Controls<unknown, T>;
  /** The English of the keys in its panels and screens. */
  readonly messages?: Messages;
  /** By a language's tag, like `fi`: ICU messages for any of its keys, its refusals' too. The rest stay English. */
  readonly translations?: Readonly<Record<string, Messages>>;
  /** The `URL` of a file for the browser, whose default export is a `MakeScreens`. */
  readonly screens?: { readonly href: string } | string;
  /** Its screens are part of the pages, which then need nothing for a general set-up form. */
  readonly hasBuiltInScreens?: true;
}

export interface GameDevice extends Device {
  /** The id of the game that it serves. */
  readonly game: string;
  close?(): unknown;
}

/** What a host tells its pages about a module. */
export interface ModuleSummary {
  readonly id: string;
  readonly title: string;
  readonly hasControls: boolean;
  readonly layout?: Layout | undefined;
  readonly messages?: Messages | undefined;
  /** The address of its translations, with `LANGUAGE` in the place of a language's tag. */
  readonly translations?: string | undefined;
  /** The options for each number of players, fewest first. It is empty for our own games, and if every try threw. */
  readonly setups: readonly { readonly seats: readonly Seat[]; readonly options: object }[];
  /** The options that the game fills in by chance. Play again leaves them out. */
  readonly chanceOptions: readonly string[];
  /** The address of its own screens, relative to the pages. */
  readonly screens?: string | undefined;
}

/** A function from props to whatever `h` makes. */
type Component<Props> = (props: Props) => unknown;

/** What a module's screens are handed, so that they import nothing. `h` and the hooks are Preact's. */
export interface ScreensKit {
  readonly h: <Props>(type: string | Component<Props>, props?: Props | null, ...children: unknown[]) => object;
  readonly useState: <Value>(initial: Value) => [Value, (next: Value) => void];
  readonly useEffect: (effect: () => unknown, inputs?: readonly unknown[]) => void;
  readonly useRef: <Value>(initial: Value) => { current: Value };
  /** Lays out a game's page. Without a `headline` or a `hint`, it says whose turn it is or who won. */
  readonly Stage: Component<{ board: unknown; headline?: Text; hint?: Text; answers?: unknown }>;
  readonly say: (text: Text) => string;
  readonly playerName: (players: readonly Player[], seat: Seat) => string;
  readonly playerColor: (players: readonly Player[], seat: Seat | null) => string | undefined;
}

/** Each member takes the place of the general page's. */
export interface GameScreens<T extends GameTypes = GameTypes> {
  /** A sentence or two for the home page. */
  readonly blurb?: Text;
  /** CSS, which applies while any of these screens shows. */
  readonly styles?: string;
  /** An SVG picture for the home page. */
  readonly Art?: Component<{ settings: Settings }>;
  /** The form for a new game. Its `children` hold the Start button. */
  readonly Setup?: Component<{
    settings: Settings;
    children: unknown;
    onStart: (setup: { options: T['options'] & object; players: readonly RecordedPlayer[] }) => void;
  }>;
  /** Returns a `Stage`, and gives it the `children`: the places, the tools, the players and the log. */
  readonly Play?: Component<{
    snapshot: Snapshot<T>;
    act: (action: T['action']) => void;
    hint?: T['action'] | undefined;
    children: unknown;
  }>;
  /** How a player is doing, in a few words. */
  standing?(view: T['view'], seat: Seat): Text;
  /** A line for the log, or nothing for an event that needs none. */
  tell?(event: T['event'], name: (seat: Seat) => string): { readonly seat?: Seat; readonly text: Text } | undefined;
  /** A bot's choice as advice to a person, in the imperative. */
  advise?(action: T['action'], view: T['view']): Text;
}

export type MakeScreens<T extends GameTypes = GameTypes> = (kit: ScreensKit) => GameScreens<T>;
