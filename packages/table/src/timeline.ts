/** All that was played and not undone, in its order, with what corrections have made of it. No rules are needed here. */
import type { GameAction, GameRecord } from '@tablelit/core';
import type { Entry, Journal, Verdict } from './journal.ts';
import type { Work } from './slices.ts';

export interface Play {
  /** As it counts now, or as it last did. */
  readonly action: GameAction;
  readonly source: 'opening' | 'person' | 'bot';
  readonly dropped?: Dropped;
}

export interface Dropped {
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

export function* readTimeline({ opening, lines }: Journal): Work<{ timeline: Timeline; record: GameRecord }> {
  const timeline: Draft = { plays: opening.actions.map((action) => ({ action, source: 'opening' })), corrections: [] };
  for (const { entry } of lines) {
    enter(timeline, entry);
    yield;
  }
  return { timeline, record: { ...opening, actions: standing(timeline) } };
}

export function extend(timeline: Timeline, entries: readonly Entry[]): Timeline {
  const draft = { ...timeline, plays: [...timeline.plays], corrections: [...timeline.corrections] };
  for (const entry of entries) enter(draft, entry);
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

function enter(draft: Draft, entry: Entry): void {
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
    correct(draft, entry);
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

function correct(draft: Draft, { index, action, dropped, later }: Extract<Entry, { type: 'amend' }>): void {
  const { plays, corrections } = draft;
  const [among, places] = [standing(draft), placesOf(draft)];
  const indexes = new Map(dropped.map((position) => [places[position] as number, position]));
  const verdicts: readonly (Verdict | { at: number; reason: undefined })[] = [
    { at: places[index] as number, action },
    ...(later ?? [...indexes.keys()].map((at) => ({ at, reason: undefined }))),
  ];
  draft.hasOldDrops ||= !later && dropped.length > 0;
  corrections.push({ length: plays.length, replaced: verdicts.map(({ at }) => [at, plays[at] as Play]) });
  for (const verdict of verdicts) {
    const play = plays[verdict.at] as Play;
    const stood = play.dropped ?? { among, index: indexes.get(verdict.at) as number };
    plays[verdict.at] =
      'action' in verdict
        ? { action: verdict.action, source: play.source }
        : { ...play, dropped: { ...stood, reason: verdict.reason } };
  }
}
