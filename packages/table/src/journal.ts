/** A game's journal: every change that was accepted, in order. */
import { createHash, randomBytes } from 'node:crypto';
import type { GameAction, GameRecord } from '@tablelit/core';

/** What a correction made of later plays, which `at` and `all` find among all the plays, dropped ones included. */
export type Verdict =
  { readonly at: number; readonly action: GameAction } | { readonly all: readonly number[]; readonly reason: string };

/** An accepted command, with its chance filled in. The record follows from these without any rules. */
export type Entry =
  | { readonly type: 'action'; readonly action: GameAction; readonly byBot?: true }
  /** Takes back the last action that stands. */
  | { readonly type: 'undo' }
  | {
      readonly type: 'amend';
      readonly index: number;
      readonly action: GameAction;
      /** Where the actions that it dropped stood in the record. */
      readonly dropped: readonly number[];
      /** Only the plays that changed. Journals from schema 2 have `dropped` alone. */
      readonly later?: readonly Verdict[];
    }
  /** Takes back the last correction. */
  | { readonly type: 'revert' }
  /** Changes nothing but the revision, which may leap over those that were lost. */
  | { readonly type: 'rollback' };

export interface Line {
  readonly revision: number;
  /** Knows the command when it is sent again. */
  readonly key?: string | undefined;
  /** Tells this revision from one with the same number, made after a loss. */
  readonly mark: string;
  readonly entry: Entry;
}

export interface Journal {
  readonly opening: GameRecord;
  readonly lines: readonly Line[];
}

/** Each character holds six bits. Whole ids and times would outweigh the moves. */
export const [KEY_LENGTH, MARK_LENGTH] = [8, 6];

export function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, length);
}

export function commandKey(sender: string, commandId: string): string {
  return digest(JSON.stringify([sender, commandId]), KEY_LENGTH);
}

export function makeLine(revision: number, entry: Entry, key?: string): Line {
  return { revision, key, mark: randomBytes(6).toString('base64url').slice(0, MARK_LENGTH), entry };
}
