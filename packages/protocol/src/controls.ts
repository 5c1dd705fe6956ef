import type { GameEvent, GameTypes, Seat, Text } from '@tablelit/core';
import type { DiceRoll, Frame, Reading, SwitchChange, Tone } from '@tablelit/devices';
import type { Stop } from '@tablelit/runtime';
import type { Refused } from './answer.ts';
import type { Change, NoGame, Snapshot } from './snapshot.ts';

export type Input =
  | ({ readonly type: 'switch' } & SwitchChange)
  | { readonly type: 'readings'; readonly readings: readonly Reading[] }
  | { readonly type: 'roll'; readonly roll: DiceRoll }
  /** From a page's panel, and so not to be trusted. `seats` are those that its sender may act for. */
  | { readonly type: 'message'; readonly message: unknown; readonly seats: readonly Seat[] | 'host' }
  /** What the controls last asked to have kept. It comes once, at the start. */
  | { readonly type: 'recall'; readonly memory: unknown }
  /** Time passed, or the snapshot changed. */
  | { readonly type: 'look' }
  /** The table's answer to an intent. Any snapshot that it caused has come first. */
  | { readonly type: 'answer'; readonly refusal?: Refused };

export type Intent =
  | { readonly type: 'command'; readonly revision: number; readonly change: Change }
  | { readonly type: 'newGame'; readonly options: object }
  /**
   * For what must outlast a restart and is no game's, such as which beacon is in which pin.
   * Only its failure is answered, unless it is to be `answered` either way.
   */
  | { readonly type: 'keep'; readonly memory: object; readonly answered?: boolean };

/** What a page shows beside the board. */
export interface Panel {
  /** The game on the board, if one is showing. */
  readonly gameId: string | null;
}

/** How real dice stand. */
export interface DicePanel {
  /** How many are to be rolled now. */
  readonly due: number;
  /** The roll that was read, while it can be corrected. */
  readonly read: {
    readonly id: string;
    readonly seat: Seat;
    readonly dice: readonly number[];
    readonly corrected: boolean;
  } | null;
  /** Why the last roll or correction did not count. */
  readonly refusal: Text | null;
}

/** It names the roll, so that two phones cannot correct it twice. */
export interface CorrectRoll {
  readonly type: 'correctRoll';
  readonly roll: string;
  readonly dice: readonly number[];
}

/** The panel of a board that is played with buttons. */
export interface ButtonPanel extends Panel {
  readonly headline: Text;
  readonly hint: Text;
  /** Why the last press was refused. */
  readonly problem: Text | null;
  readonly dice: DicePanel;
  readonly turn: Seat | null;
  /** That of whoever the headline is about. */
  readonly color: string | null;
  /** A switch that is one player's has their name and colour. While it `repeats`, quick clicks step through choices. */
  readonly switches: readonly {
    readonly id: string;
    readonly label?: Text;
    readonly color?: string;
    readonly repeats?: boolean;
  }[];
  /** Gestures that one mouse or a screen reader cannot make: these switches, held together this long. */
  readonly shortcuts: readonly {
    readonly label: Text;
    readonly ids: readonly string[];
    readonly ms: number;
    readonly primary: boolean;
  }[];
}

export interface Output<Ui, P extends Panel = Panel> {
  readonly ui: Ui;
  readonly intents: readonly Intent[];
  readonly frame: Frame;
  readonly tones: readonly Tone[];
  readonly panel: P;
  /** How many real dice are due to be rolled. Left out, none are. */
  readonly diceDue?: number;
  /** Why a message was not acted on, for its sender. */
  readonly refusal?: Text | undefined;
  /** When to look again, or `null` while nothing moves. */
  readonly wakeAt: number | null;
}

/** The lights and switches that a game's controls use, so that any board can be wired to them. */
export interface Layout {
  /** The length of a frame. */
  readonly lights: number;
  /** For lights in a grid, which a frame then lists row by row from the top left. */
  readonly columns?: number;
  /** Their ids, in the order of a board's buttons. */
  readonly switches: readonly string[];
}

/** How one game is played on hardware. `now` is in milliseconds, from any start. */
export interface Controls<Ui = unknown, T extends GameTypes = GameTypes, P extends Panel = Panel> {
  readonly game: string;
  readonly initial: Ui;
  readonly layout?: Layout;
  /** For how many milliseconds an action's events are shown, at a pace of 1. Bots wait for that. */
  readonly animationMs?: (events: readonly GameEvent[]) => number;
  /** The snapshot is a spectator's, so that shared lights betray no hand. */
  step(ui: Ui, input: Input, snapshot: Snapshot<T> | NoGame, now: number): Output<Ui, P>;
}

/** What a page can watch and send messages to: a game's station, or something that is no game, like the wiring wizard. */
export interface Tool {
  /** Takes a message from a panel. Returns why it was refused, if it was. */
  send(message: unknown, seats: readonly Seat[] | 'host'): Text | undefined;
  panel(): Panel;
  /** Calls the listener with the present panel, and then with each change. */
  watchPanel(listener: (panel: Panel) => void): Stop;
}
