/** A pool's table. */
import { sum } from '../values.ts';
import type { Entrant, Fixture, Standing, TieBreak, TournamentState } from './types.ts';

function standingOf(entrant: Entrant, done: readonly Fixture[]): Standing {
  const winsFor = (winner: Entrant | null) => done.filter(({ result }) => result!.winner === winner).length;
  const [won, drawn] = [winsFor(entrant), winsFor(null)];
  const scores = done.map(({ entrants, result }) => result!.scores[entrants.indexOf(entrant)]!);
  const [games, points] = [sum(scores.map((score) => score.games)), sum(scores.map((score) => score.points))];
  return { entrant, played: done.length, won, drawn, lost: done.length - won - drawn, games, points };
}

const winsOf = ({ won, drawn }: Standing) => won + drawn / 2;

/** `matches` are the pool's. */
export function tableOf(
  { pools, lots, withdrawn }: TournamentState,
  pool: number,
  matches: readonly Fixture[],
): readonly Standing[] {
  const members = pools[pool]!;
  const done = matches.filter(({ result }) => result);
  const own = new Map(members.map((entrant) => [entrant, [] as Fixture[]]));
  for (const match of done) for (const entrant of match.entrants) own.get(entrant!)!.push(match);
  const isOver = done.length === matches.length;

  /** The first measure that tells any of them apart counts. Those who are still level then begin again among themselves. */
  function rank(level: readonly Standing[]): readonly Standing[] {
    if (level.length === 1) return level;
    const tied = new Set<Entrant | null>(level.map(({ entrant }) => entrant));
    const isMutual = ({ entrants }: Fixture) => entrants.every((entrant) => tied.has(entrant));
    const mutual = ({ entrant }: Standing) => standingOf(entrant, own.get(entrant)!.filter(isMutual));
    const measures: readonly (readonly [TieBreak | undefined, (row: Standing) => number])[] = [
      [undefined, ({ entrant }) => (withdrawn.some((gone) => gone.entrant === entrant && gone.fromPool) ? 0 : 1)],
      [undefined, winsOf],
      ['mutual-wins', (row) => winsOf(mutual(row))],
      ['mutual-games', (row) => mutual(row).games],
      ['mutual-points', (row) => mutual(row).points],
      ['games', ({ games }) => games],
      ['points', ({ points }) => points],
      // The lot waits until nothing else can decide.
      ['lot', ({ entrant }) => (isOver ? -lots.indexOf(entrant) : 0)],
    ];
    for (const [tieBreak, measure] of measures) {
      const values = level.map(measure);
      const steps = [...new Set(values)].sort((a, b) => b - a);
      if (steps.length === 1) continue;
      return steps.flatMap((step) => {
        const rows = rank(level.filter((_, index) => values[index] === step));
        return tieBreak && step !== steps.at(-1) ? rows.with(-1, { ...rows.at(-1)!, decidedBy: tieBreak }) : rows;
      });
    }
    return level;
  }

  return rank(members.map((entrant) => standingOf(entrant, own.get(entrant)!)));
}
