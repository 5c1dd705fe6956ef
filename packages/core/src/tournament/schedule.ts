/** Which match goes on which court. */
import { fixturesOf, isKnown } from './matches.ts';
import type { Entrant, Fixture, Pair, TournamentState } from './types.ts';

interface Playable extends Fixture {
  readonly entrants: Pair<Entrant>;
}

export function isUnderWay({ plays }: TournamentState, { id, result }: Fixture): boolean {
  return result === null && plays[id]?.game === 'under-way';
}

function playable(matches: readonly Fixture[]): readonly Playable[] {
  return matches.filter((match): match is Playable => match.result === null && isKnown(match.entrants));
}

/** The pools' rounds come in their order, and then the knock-out's. A round of the last 128 is its earliest. */
function roundOf({ stage }: Fixture): number {
  return stage.kind === 'pool' ? stage.round : 1000 - (stage.kind === 'third' ? 3 : stage.last);
}

/** Whoever has only just come off goes last. Otherwise the earliest round goes first, and in it those who have rested longest. */
export function queueOf({ cameOff, onCourt }: TournamentState, matches: readonly Fixture[]): readonly Playable[] {
  const open = playable(matches);
  const latest = Math.max(...cameOff);
  const busy = new Set(open.flatMap(({ id, entrants }) => (id in onCourt ? entrants : [])));
  const keyed = open
    .filter(({ id }) => !(id in onCourt))
    .map((match) => {
      const off = Math.max(...match.entrants.map((entrant) => (busy.has(entrant) ? latest + 1 : cameOff[entrant]!)));
      return { match, off, isTired: Number(off > 0 && off >= latest), round: roundOf(match) };
    });
  return keyed.sort((a, b) => a.isTired - b.isTired || a.round - b.round || a.off - b.off).map(({ match }) => match);
}

/** Gives out the free courts. A match that has a court keeps it, unless one that has begun needs the court or an entrant back. */
export function callMatches(state: TournamentState): TournamentState {
  const matches = fixturesOf(state);
  const open = playable(matches);
  const onCourt: Record<string, number> = {};
  const [free, busy] = [new Set(state.courts), new Set<Entrant>()];

  function book({ id, entrants }: Playable, court: number | undefined): void {
    if (court === undefined || entrants.some((entrant) => busy.has(entrant))) return;
    onCourt[id] = court;
    free.delete(court);
    for (const entrant of entrants) busy.add(entrant);
  }
  const ifFree = (court: number | undefined) => (court !== undefined && free.has(court) ? court : undefined);

  const begun = open.filter((match) => isUnderWay(state, match));
  const called = open.filter(({ id }) => id in state.onCourt && !begun.some((match) => match.id === id));
  // A match is played to its end on a court that has since been closed.
  for (const match of begun) book(match, state.onCourt[match.id]);
  for (const match of begun) {
    const unwanted = [...free].find((court) => called.every(({ id }) => state.onCourt[id] !== court));
    book(match, ifFree(state.plays[match.id]!.court) ?? unwanted ?? [...free][0]);
  }
  for (const match of called) book(match, ifFree(state.onCourt[match.id]));
  const due = free.size > 0 ? open.filter(({ entrants }) => !entrants.some((entrant) => busy.has(entrant))) : [];
  for (const match of queueOf({ ...state, onCourt }, due)) book(match, free.values().next().value);

  const moved = begun
    .filter(({ id }) => id in onCourt)
    .map(({ id }) => [id, { ...state.plays[id]!, court: onCourt[id] }] as const);
  return { ...state, onCourt, plays: { ...state.plays, ...Object.fromEntries(moved) } };
}
