/** What `--game` and `--device` load. Our own games and devices have the same form. */
import type { Game, GameTypes, Messages } from '@tablelit/core';
import type { Device } from '@tablelit/devices';
import type { Controls } from './controls.ts';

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
  /** A module for the browser, whose screens take the place of the general ones. */
  readonly screens?: URL;
}

export interface GameDevice extends Device {
  /** The id of the game that it serves. */
  readonly game: string;
  close?(): unknown;
}
