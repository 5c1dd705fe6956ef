/** Teams as they are being entered, and the options and people that they come to. */
import type { MolkkyTeam, RecordedPlayer, Seat } from '@tablelit/core';
import { isUnnamedTeam, nameKey, type NewPlayer } from '@tablelit/protocol';
import type { Known } from '../people/known.ts';
import { matchAll, type Entry, type Match } from '../people/matching.ts';
import { apart, unnamed } from './names.ts';

export interface TeamDraft extends Entry {
  readonly name: string;
  /** The members as they were typed, with commas between. */
  readonly players: string;
  readonly members: readonly (Entry & { readonly name: string })[];
  readonly headStart: string;
  readonly neverOut: boolean;
}

export const NO_TEAM: TeamDraft = { name: '', players: '', members: [], headStart: '', neverOut: false };

export function withMembers(draft: TeamDraft, members: TeamDraft['members']): TeamDraft {
  return { ...draft, members, players: members.map(({ name }) => name).join(', ') };
}

/** Whoever was picked stays picked for as long as their name is in the text. */
export function withTyped(draft: TeamDraft, players: string): TeamDraft {
  const left = [...draft.members];
  const names = players.split(/[,;、，]/).map((name) => name.trim());
  const members = names.filter(Boolean).map((name) => {
    const index = left.findIndex((member) => nameKey(member.name) === nameKey(name));
    return { ...(index >= 0 && left.splice(index, 1)[0]), name };
  });
  return { ...draft, players, members };
}

/** A team of an earlier match, with its people. "Team 3" was nobody's name. */
export function draftOf(
  { name, players = [], headStart, neverOut = false }: MolkkyTeam,
  player?: RecordedPlayer,
): TeamDraft {
  const own = player?.name ?? name;
  const draft = { ...NO_TEAM, name: isUnnamedTeam(own) ? '' : own, person: player?.person };
  return withMembers(
    { ...draft, headStart: String(headStart || ''), neverOut },
    player?.members ?? players.map((member) => ({ name: member })),
  );
}

export interface Entered {
  readonly draft: TeamDraft;
  readonly team: MolkkyTeam;
  readonly player: NewPlayer;
  readonly side: Match | undefined;
  readonly members: readonly Match[];
}

/** `first` is the seat of the first draft, and `taken` are the ids of those who play already. */
export function enter(
  drafts: readonly TeamDraft[],
  known: readonly Known[],
  { first = 0, taken }: { readonly first?: Seat; readonly taken?: readonly string[] } = {},
): readonly Entered[] {
  // People come before sides, so that Anna stays herself in a team that is called after her.
  const people = drafts.flatMap(({ members }) => members.map((member) => ({ ...member, team: false })));
  const sides = drafts.map(({ name, person, members }) => ({
    name: isUnnamedTeam(name.trim()) ? undefined : name,
    person,
    team: members.length > 0 || undefined,
  }));
  const matches = [...matchAll([...people, ...sides], known, { taken })];
  const ofSides = matches.splice(people.length);
  return drafts.map((draft, index) => {
    const [seat, side, members] = [first + index, ofSides[index], matches.splice(0, draft.members.length)];
    const listed = members.map(({ name = '', person }) => ({ name, person }));
    const name = side?.name ?? (draft.name.trim() || unnamed(seat));
    return {
      draft,
      team: { name, players: apart(listed), headStart: Number(draft.headStart), neverOut: draft.neverOut },
      player: { seat, person: side?.person, members: listed },
      side,
      members,
    };
  });
}
