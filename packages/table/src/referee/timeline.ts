/** A game's journal, and the timeline that follows from it without any rules: all that was played and not undone. */
import type { GameAction, GameRecord } from '@tablelit/core';
import type { Work } from '@tablelit/runtime';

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
  /** The table knows a command by this when it is sent again. */
  readonly key?: string | undefined;
  /** It differs from that of a revision with the same number that is made after a loss. */
  readonly mark: string;
  readonly entry: Entry;
}

/** Every change that was accepted, in order. */
export interface Journal {
  readonly opening: GameRecord;
  readonly lines: readonly Line[];
}

export interface Play {
  /** As it counts now, or as it last did. */
  readonly action: GameAction;
  readonly source: 'opening' | 'person' | 'bot';
  readonly dropped?: Dropped;
}

interface Dropped {
  /** Journals from schema 2 give none. */
  readonly reason: string | undefined;
  /** The actions that stood when it last did, and its place among them. */
  readonly among: readonly GameAction[];
  readonly index: number;
  /** Schema 2 could not bring it back, and play went on in its place. */
  readonly isReplaced?: true;
}

interface Correction {
  /** How many plays there were. */
  readonly length: number;
  readonly replaced: readonly (readonly [at: number, play: Play])[];
}

export interface Timeline {
  readonly plays: readonly Play[];
  /** Those that an undo can still come to, oldest first. */
  readonly corrections: readonly Correction[];
  /** Whether schema 2 has dropped plays since the last action. */
  readonly hasOldDrops?: boolean;
}

interface Draft {
  readonly plays: Play[];
  readonly corrections: Correction[];
  hasOldDrops?: boolean;
}

export function standing({ plays }: Timeline): readonly GameAction[] {
  return plays.filter((play) => !play.dropped).map((play) => play.action);
}

function draftOf({ actions }: GameRecord): Draft {
  return { plays: actions.map((action) => ({ action, source: 'opening' })), corrections: [] };
}

export function* readTimeline({ opening, lines }: Journal): Work<{ timeline: Timeline; record: GameRecord }> {
  const timeline = draftOf(opening);
  for (const { entry } of lines) {
    yield* enter(timeline, entry);
    yield;
  }
  return { timeline, record: { ...opening, actions: standing(timeline) } };
}

/** Whether the actions that stood ever passed this test. It is only given lists of that length. */
export function* hasStood(
  { opening, lines }: Journal,
  length: number,
  isSought: (actions: readonly GameAction[]) => boolean,
): Work<boolean> {
  const draft = draftOf(opening);
  // Only a correction can leave fewer standing than there are plays.
  const isThere = () =>
    (draft.corrections.length > 0 ? standing(draft) : draft.plays).length === length && isSought(standing(draft));
  for (const { entry } of lines) {
    if (isThere()) return true;
    yield* enter(draft, entry);
    yield;
  }
  return isThere();
}

export function* extend(timeline: Timeline, entries: readonly Entry[]): Work<Timeline> {
  const draft = { ...timeline, plays: [...timeline.plays], corrections: [...timeline.corrections] };
  for (const entry of entries) yield* enter(draft, entry);
  return draft;
}

/** Whether a correction is the last thing that happened to the first `length` plays. */
export function endsInCorrection({ plays, corrections }: Timeline, length: number = plays.length): boolean {
  return corrections.at(-1)?.length === length;
}

/** Where each action of the record is among the plays. */
export function placesOf({ plays }: Timeline): readonly number[] {
  return [...plays.keys()].filter((at) => !plays[at]?.dropped);
}

function* enter(draft: Draft, entry: Entry): Work<void> {
  const { plays, corrections } = draft;
  if (entry.type === 'action') {
    if (draft.hasOldDrops) giveUpOldDrops(draft);
    plays.push({ action: entry.action, source: entry.byBot ? 'bot' : 'person' });
  } else if (entry.type === 'undo') {
    // In schema 2 an undo went past corrections, which then stay for good.
    if (endsInCorrection(draft)) corrections.length = 0;
    const last = plays.findLastIndex((play) => !play.dropped);
    plays.splice(last, 1);
  } else if (entry.type === 'amend') {
    yield* correct(draft, entry);
  } else if (entry.type === 'revert') {
    for (const [at, play] of corrections.pop()?.replaced ?? []) plays[at] = play;
  }
}

/** People entered such plays again by hand, so bringing them back would count them twice. */
function giveUpOldDrops(draft: Draft): void {
  for (const [at, { dropped, ...play }] of draft.plays.entries()) {
    if (dropped && dropped.reason === undefined)
      draft.plays[at] = { ...play, dropped: { ...dropped, isReplaced: true } };
  }
  draft.hasOldDrops = false;
}

function* correct(draft: Draft, { index, action, dropped, later }: Extract<Entry, { type: 'amend' }>): Work<void> {
  const { plays, corrections } = draft;
  const [among, places] = [standing(draft), placesOf(draft)];
  const indexes = new Int32Array(plays.length);
  for (const position of dropped) indexes[places[position] as number] = position;
  const replaced: [number, Play][] = [];
  corrections.push({ length: plays.length, replaced });
  draft.hasOldDrops ||= !later && dropped.length > 0;

  const verdicts = later ?? [{ all: dropped.map((position) => places[position] as number), reason: undefined }];
  for (const verdict of [{ at: places[index] as number, action }, ...verdicts]) {
    for (const at of 'all' in verdict ? verdict.all : [verdict.at]) {
      const play = plays[at] as Play;
      const { source, dropped: stood = { among, index: indexes[at] as number } } = play;
      replaced.push([at, play]);
      plays[at] =
        'all' in verdict
          ? { action: play.action, source, dropped: { among: stood.among, index: stood.index, reason: verdict.reason } }
          : { action: verdict.action, source };
      yield;
    }
  }
}
